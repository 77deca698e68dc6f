"""The count step. A set of baskets is a row of bits, so an intersection is one AND."""

from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from teach_apriori.data.baskets import Ints
from teach_apriori.mining.candidates import AllPairs, Candidates
from teach_apriori.mining.job import Job
from teach_apriori.mining.limits import check_itemsets

Bits: TypeAlias = NDArray[np.uint64]  # (itemsets, words)

_WORDS_AT_ONCE = 1 << 16


class Counter:
    """Counts each level's candidates."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.frequent_items = np.flatnonzero(job.database.counts >= job.min_count)

    def count(self, candidates: Candidates) -> Ints:
        """(candidates,) how many baskets hold each."""
        if candidates.size == 1:
            return self.job.database.counts
        if isinstance(candidates, AllPairs):
            return self._count_pairs(candidates)
        return self._count_by_items(candidates)

    def _count_pairs(self, pairs: AllPairs) -> Ints:
        """Visit only the pairs that occur, basket by basket."""
        positions, items = self.job.database.entries(self.frequent_items)
        lengths = np.bincount(positions)
        starts = np.cumsum(lengths) - lengths
        counts = np.zeros(len(pairs), np.int32)
        for length in np.unique(lengths[lengths > 1]).tolist():
            baskets = items[starts[lengths == length] + np.arange(length)[:, None]]
            for i in range(length - 1):
                np.add.at(counts, (pairs.shift[baskets[i]] + baskets[i + 1 :]).ravel(), np.int32(1))
        return counts

    def _count_by_items(self, candidates: Candidates) -> Ints:
        bits, place = self._item_bits

        def count(part: slice) -> Ints:
            columns = place[candidates.items(np.arange(part.start, part.stop))].T
            shared = bits[columns[0]]
            for column in columns[1:]:
                shared &= bits[column]
            counts: Ints = np.bitwise_count(shared).sum(axis=1, dtype=np.int32)
            return counts

        found, parts = candidates.level.found, [np.empty(0, np.int32)]
        at_once = _WORDS_AT_ONCE // bits.shape[1]
        for counts in self.job.in_parts(
            count, len(candidates), at_once, "itemsets", candidates.size
        ):
            found += int(np.count_nonzero(counts >= self.job.min_count))
            check_itemsets(found)
            parts.append(counts.astype(np.int32, copy=False))
        return np.concatenate(parts)

    @cached_property
    def _item_bits(self) -> tuple[Bits, Ints]:
        """The baskets of each item that a candidate can hold, and each item's row among them."""
        database, settings = self.job.database, self.job.settings
        any_item = settings.join == "combinations" and not settings.prune
        wanted = np.arange(len(database.codes)) if any_item else self.frequent_items
        positions, items = database.entries(wanted)
        bits = np.zeros((len(wanted), (database.size + 63) // 64), np.uint64)
        words = items.astype(np.int64) * bits.shape[1] + (positions >> 6)
        np.add.at(bits.ravel(), words, np.uint64(1) << (positions & 63).astype(np.uint64))
        place = np.zeros(len(database.codes), np.intp)
        place[wanted] = np.arange(len(wanted))
        return bits, place
