"""Two ways to lay the baskets out as bitsets, so that a candidate is an intersection of rows."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

import numpy as np

from teach_apriori.data.baskets import Ints
from teach_apriori.mining.arrays import Rows, starts_of
from teach_apriori.mining.bitsets import Bits
from teach_apriori.mining.candidates import Candidates, joined
from teach_apriori.mining.database import Database
from teach_apriori.mining.job import Job
from teach_apriori.mining.lattice import Level
from teach_apriori.mining.pairs import pair_bits

# A row is padded to one of a few widths, in words, so that many rows are counted together.
_WIDTHS = np.array([1, 2, 4, 8, *(n << power for power in range(2, 26) for n in (3, 4))])


class Layout(ABC):
    @abstractmethod
    def tables_for(self, candidates: Candidates, rows: Rows) -> Iterator[tuple[Bits, Rows]]:
        """Each table of bitsets, with those of some candidates that are counted in it."""

    @abstractmethod
    def sets(self, candidates: Candidates, rows: Rows) -> Ints:
        """(rows, members) the rows of its table that each candidate is the intersection of."""


class ItemBits(Layout):
    """A row for each item, with a bit for every basket."""

    def __init__(self, items: Ints, database: Database) -> None:
        self._bits = database.index.bits(database.codes[items])
        self._row_of = np.zeros(len(database.codes), np.int32)
        self._row_of[items] = np.arange(len(items))

    def tables_for(self, candidates: Candidates, rows: Rows) -> Iterator[tuple[Bits, Rows]]:
        yield self._bits, rows

    def sets(self, candidates: Candidates, rows: Rows) -> Ints:
        return self._row_of.take(candidates.items(rows).T).T


class PairBits(Layout):
    """A row for each frequent pair, with a bit only for the baskets that hold its first item.

    {a, b, c} is in the baskets of both {a, b} and {a, c}. Where a is rare, those rows are short.
    """

    def __init__(self, pairs: Level, used: Ints, job: Job) -> None:
        """`used` are the rows of `pairs` that get bits."""
        widths = self.widths(pairs, used, job.database)
        by_width = np.argsort(widths, kind="stable")
        used, widths = used[by_width], widths[by_width]
        starts = starts_of(widths)
        words = pair_bits(pairs.items[used], starts, job)

        self._tables: list[Bits] = []  # one for each width
        self._table_of = np.zeros(len(job.database.codes), np.int8)  # by a pair's first item
        # (itemsets, size - 1) for the level in hand, the rows of the first item with each other
        self._members: Ints = np.zeros((len(pairs), 1), np.int32)
        for width, first, n in zip(*np.unique(widths, True, return_counts=True), strict=True):
            these = used[first : first + n]
            self._table_of[pairs.items[these, 0]] = len(self._tables)
            self._members[these, 0] = np.arange(n)
            self._tables.append(words[starts[first] : starts[first + n]].reshape(n, width))

    @staticmethod
    def widths(pairs: Level, used: Ints, database: Database) -> Ints:
        """(used,) how many words each pair's row takes."""
        of_items: Ints = _WIDTHS[(64 * _WIDTHS).searchsorted(database.counts)]
        return of_items[pairs.items[:, 0][used]]

    def tables_for(self, candidates: Candidates, rows: Rows) -> Iterator[tuple[Bits, Rows]]:
        level = candidates.level
        if self._members.shape[1] < level.size - 1:
            self._members = joined(self._members, level.subsets[:, -1], level.subsets[:, -2])
        tables = self._table_of.take(level.items[:, 0]).take(candidates.parents(rows)[0])
        for table, bits in enumerate(self._tables):
            these = np.flatnonzero(tables == table)
            yield bits, these + rows.start if isinstance(rows, slice) else rows.take(these)

    def sets(self, candidates: Candidates, rows: Rows) -> Ints:
        return joined(self._members, *candidates.parents(rows))
