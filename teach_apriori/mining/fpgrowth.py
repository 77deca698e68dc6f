"""FP-Growth (Han, Pei and Yin, 2000): pack the baskets into a tree, then mine it by suffix.

Here an item is its place in the tree's order, 0 for the commonest. Conditional trees keep that
order, as the books' figures do.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import numpy as np

from teach_apriori.data.memory import making_no_garbage
from teach_apriori.mining.apriori import apriori, count_step, single_items
from teach_apriori.mining.fptree import FPTree
from teach_apriori.mining.job import Job
from teach_apriori.mining.kernels import counting
from teach_apriori.mining.lattice import Level
from teach_apriori.mining.limits import TooManyCandidates, check_itemsets
from teach_apriori.mining.records import Record, Search, Stopped
from teach_apriori.mining.records.trees import (
    Base,
    Conditional,
    Places,
    Planted,
    SinglePath,
    TreeOrder,
)

# Either is a sign that a run may be past the limit on itemsets.
_MANY_ITEMSETS = 30_000
_LONG_BASKET = 200


def fpgrowth(job: Job) -> Search:
    items = single_items(job)
    counted = count_step(items.candidates, counting.Counter(job), job)
    yield from (items, counted)

    level = counted.level
    if len(level) and job.may_reach(2):
        order = TreeOrder(job, level.items[np.argsort(-level.counts, kind="stable"), 0])
        baskets, found = _sorted_baskets(order), _Found(len(level), job)
        if max(map(len, baskets)) > _LONG_BASKET:
            found.look_ahead()
        with making_no_garbage():
            tree = FPTree(Counter(baskets).items())
        yield Planted(order, baskets, tree)

        yield from _grow(tree, (), order, found)
        level = found.levels_above(level, order)

    yield Stopped.after_search(level, job)
    return level


class _Found:
    """The frequent itemsets met so far, by size, each as its places followed by its count."""

    def __init__(self, already: int, job: Job) -> None:
        self.total, self._job, self._looked_ahead = already, job, False
        self.by_size: defaultdict[int, list[int]] = defaultdict(list)

    def expect(self, more: int) -> None:
        self.total += more
        check_itemsets(self.total)
        if self.total > _MANY_ITEMSETS:
            self.look_ahead()

    def look_ahead(self) -> None:
        """Refuse a hopeless run now: trees take a minute to reach the limit, levels a moment."""
        if not self._looked_ahead:
            self._looked_ahead = True
            with suppress(TooManyCandidates):
                deque(apriori(replace(self._job, progress=None)), maxlen=0)

    def add(self, itemset: Places, count: int) -> None:
        self.by_size[len(itemset)] += *itemset, count

    def levels_above(self, level: Level, order: TreeOrder) -> Level:
        for size in sorted(self.by_size):
            rows = np.array(self.by_size.pop(size), np.int32).reshape(-1, size + 1)
            level = level.above(np.sort(order.numbers[rows[:, :-1]], axis=1), rows[:, -1])
        return level


def _grow(tree: FPTree[int], suffix: Places, order: TreeOrder, found: _Found) -> Iterator[Record]:
    """Find the itemsets made of a suffix and two or more items of its tree."""
    job = order.job
    if not job.may_reach(len(suffix) + 2):
        return
    if tree.is_single_path:
        shortcut = SinglePath(order, suffix, tree)
        found.expect(shortcut.total)
        for itemset, count in shortcut.itemsets():
            found.add(itemset, count)
        yield shortcut
        return
    for done, item in enumerate(sorted(tree.header, reverse=True)):
        if not suffix:
            job.report("itemsets", 0, done, len(tree.header))
        longer = (item, *suffix)
        base = tree.pattern_base(item)
        counts = _count_items(base)
        frequent = {other for other, count in counts.items() if count >= job.min_count}
        found.expect(len(frequent))
        for other in frequent:
            found.add((other, *longer), counts[other])
        conditional = FPTree(base if len(frequent) == len(counts) else _only(frequent, base))
        yield Conditional(order, longer, base, counts, conditional)
        if len(conditional.nodes) > 1:
            yield from _grow(conditional, longer, order, found)


def _count_items(base: Base) -> dict[int, int]:
    counts: dict[int, int] = {}
    for path, count in base:
        for item in path:
            counts[item] = counts.get(item, 0) + count
    return counts


def _only(items: set[int], base: Base) -> list[tuple[Iterator[int], int]]:
    """The paths of a pattern base, without their other items."""
    keep = items.__contains__
    return [(filter(keep, path), count) for path, count in base if not items.isdisjoint(path)]


def _sorted_baskets(order: TreeOrder) -> list[Places]:
    """Each basket's frequent items, in the tree's order."""
    offsets, places = order.job.database.cut_down(order.numbers)
    entries = tuple(places.tolist())
    return [entries[start:stop] for start, stop in pairwise(offsets.tolist())]
