"""Apriori (Agrawal and Srikant, 1994): join, prune, count, keep, and repeat.

Every subset of a frequent itemset is frequent. So each level is built from the one below, and
a candidate with a missing subset needs no counting.
"""

import numpy as np

from teach_apriori.mining.candidates import Candidates, Listed
from teach_apriori.mining.job import Job
from teach_apriori.mining.joins import JOINS, Join
from teach_apriori.mining.kernels.counting import Counter
from teach_apriori.mining.lattice import Level
from teach_apriori.mining.limits import check_itemsets
from teach_apriori.mining.records import Search, Stopped
from teach_apriori.mining.records.levels import Checked, Counted, Joined


def apriori(job: Job) -> Search:
    counter = Counter(job)
    joined = single_items(job)
    counted = count_step(joined.candidates, counter, job)
    yield from (joined, counted)

    while len(level := counted.level):
        size = level.size + 1
        if not job.may_reach(size):
            yield Stopped("max_length", size)
            return level

        yield (joined := join_step(level, job))
        if not len(joined.candidates):
            yield Stopped("nothing_to_join", size)
            return level

        yield (checked := prune_step(joined.candidates, job))
        if not len(survivors := checked.survivors):
            yield Stopped("all_pruned", size)
            return level

        yield (counted := count_step(survivors, counter, job))

    yield Stopped("none_frequent", level.size)
    return level


def single_items(job: Job) -> Joined:
    """Level 1 needs no join: every item is a candidate."""
    database = job.database
    items = np.arange(len(database.codes), dtype=np.int32)[:, None]
    return Joined(database, Join(Listed(Level.empty_set(database.size), items)))


def join_step(level: Level, job: Job) -> Joined:
    """Propose itemsets that are one item larger than those of a level."""
    return Joined(job.database, JOINS[job.settings.join](level, job))


def prune_step(candidates: Candidates, job: Job) -> Checked:
    """Drop each candidate that has a subset which is not frequent."""
    if not job.settings.prune:
        none = np.zeros(len(candidates), bool)
        return Checked(job.database, candidates, none, candidates, skipped=True)
    pruned, survivors = candidates.check_subsets(job)
    return Checked(job.database, candidates, pruned, survivors)


def count_step(candidates: Candidates, counter: Counter, job: Job) -> Counted:
    """Count the candidates, and keep those that reach the minimum count."""
    counts = counter.count(candidates)
    frequent = counts >= job.min_count
    check_itemsets(candidates.level.found + int(np.count_nonzero(frequent)))
    kept = np.flatnonzero(frequent)
    level = Level(candidates.items(kept), counts[kept], candidates.subsets(kept), candidates.level)
    return Counted(job.database, candidates, counts, frequent, level)
