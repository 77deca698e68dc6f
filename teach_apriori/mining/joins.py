"""The join step, in the three ways that courses teach it."""

from collections.abc import Callable
from itertools import chain, combinations
from math import comb
from typing import NamedTuple

import numpy as np

from teach_apriori.data.baskets import Ints
from teach_apriori.mining.candidates import AllPairs, Candidates, Listed, Siblings
from teach_apriori.mining.job import Job
from teach_apriori.mining.lattice import Level
from teach_apriori.mining.limits import MAX_CANDIDATES, MAX_PAIRS, check_candidates


class Join(NamedTuple):
    candidates: Candidates
    duplicates: Candidates | None = None  # the same candidates, made again by other parents


def prefix_join(level: Level, job: Job) -> Join:
    """Join two itemsets that agree on all but their last item, as in the 1994 paper."""
    if level.size == 1:
        pairs = AllPairs(level)
        check_candidates(len(pairs), 2, MAX_PAIRS)
        return Join(pairs)
    prefixes = level.subsets[:, -1]
    return Join(Siblings(level, *_pairs_with_equal(prefixes, level.size + 1, MAX_CANDIDATES)))


def any_pair_join(level: Level, job: Job) -> Join:
    """Join any two itemsets that differ in one item, and drop the duplicates."""
    if level.size == 1:
        return prefix_join(level, job)
    # Two itemsets differ in one item just when they have a subset in common.
    size, subsets = level.size + 1, level.subsets.ravel()
    cells = np.argsort(subsets, kind="stable")
    first, second = _pairs_with_equal(subsets[cells], size, _written_limit(size))
    left, right = cells[first] // level.size, cells[second] // level.size
    items = np.column_stack([level.items[left], level.items.ravel()[cells[second]]])
    items.sort(axis=1)
    made = Listed(level, items, (left, right))
    order = np.lexsort([right, left, *items.T[::-1]])
    again = np.zeros(len(order), bool)
    again[1:] = (items[order[1:]] == items[order[:-1]]).all(axis=1)
    return Join(made.only(order[~again]), made.only(order[again]))


def combinations_join(level: Level, job: Job) -> Join:
    """List every combination of the items, and leave the rest to the subset check."""
    size, items = level.size + 1, len(job.database.codes)
    check_candidates(comb(items, size), size, _written_limit(size))
    numbers = np.fromiter(chain.from_iterable(combinations(range(items), size)), np.int32)
    return Join(Listed(level, numbers.reshape(-1, size)))


JOINS: dict[str, Callable[[Level, Job], Join]] = {
    "prefix": prefix_join,
    "any-pair": any_pair_join,
    "combinations": combinations_join,
}


def _written_limit(size: int) -> int:
    """Candidates that are written out take room for each item, so fewer of them fit."""
    return MAX_CANDIDATES // size


def _pairs_with_equal(keys: Ints, size: int, limit: int) -> tuple[Ints, Ints]:
    """Every pair of places i < j with the same key, in order. The keys are sorted.

    >>> [side.tolist() for side in _pairs_with_equal(np.array([4, 4, 4, 7]), 2, 10)]
    [[0, 0, 1], [1, 2, 2]]
    """
    places = np.arange(len(keys), dtype=np.int32)
    partners = np.cumsum(np.bincount(keys))[keys] - places - 1
    check_candidates(total := int(partners.sum()), size, limit)
    left = np.repeat(places, partners)
    shift = (places + 1 - np.cumsum(partners) + partners).astype(np.int32)
    return left, np.arange(total, dtype=np.int32) + np.repeat(shift, partners)
