"""The candidates of one level, in the forms that the joins make."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from teach_apriori.data.baskets import Ints
from teach_apriori.mining.lattice import MISSING, Level


class Candidates(ABC):
    """Itemsets one item larger than those of `level`, in item order.

    Each method takes the row numbers of the candidates that it is asked about.
    """

    level: Level

    @property
    def size(self) -> int:
        return self.level.size + 1

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def items(self, rows: Ints) -> Ints:
        """(rows, size) item numbers."""

    @abstractmethod
    def parents(self, rows: Ints) -> tuple[Ints, ...]:
        """The rows in `level` that were joined: two arrays, or none where nothing was."""

    @abstractmethod
    def subsets(self, rows: Ints) -> Ints:
        """(rows, size) the row in `level` of the candidate without that column, or MISSING."""

    @abstractmethod
    def only(self, rows: Ints) -> Candidates:
        """Some of the candidates."""

    def lacking_a_subset(self) -> NDArray[np.bool_]:
        """(candidates,) whether any subset is missing from `level`."""
        lacking = np.empty(len(self), bool)
        for start in range(0, len(self), _PART):
            rows = np.arange(start, min(start + _PART, len(self)))
            lacking[rows] = (self.subsets(rows) == MISSING).any(axis=1)
        return lacking


_PART = 1 << 16


class Listed(Candidates):
    """Candidates written out in full."""

    def __init__(self, level: Level, items: Ints, parents: tuple[Ints, ...] = ()) -> None:
        self.level, self._items, self._parents = level, items, parents

    def __len__(self) -> int:
        return len(self._items)

    def items(self, rows: Ints) -> Ints:
        return self._items[rows]

    def parents(self, rows: Ints) -> tuple[Ints, ...]:
        return tuple(side[rows] for side in self._parents)

    def subsets(self, rows: Ints) -> Ints:
        return self.level.find_subsets(self._items[rows])

    def only(self, rows: Ints) -> Candidates:
        return Listed(self.level, self._items[rows], self.parents(rows))


class Siblings(Candidates):
    """Candidates made of two itemsets that differ only in their last item."""

    def __init__(self, level: Level, left: Ints, right: Ints) -> None:
        self.level, self._left, self._right = level, left, right

    def __len__(self) -> int:
        return len(self._left)

    def parents(self, rows: Ints) -> tuple[Ints, ...]:
        return self._left[rows], self._right[rows]

    def items(self, rows: Ints) -> Ints:
        left, right = self.parents(rows)
        return np.column_stack([self.level.items[left], self.level.items[right, -1]])

    def subsets(self, rows: Ints) -> Ints:
        # Without one of its last two items, a candidate is a parent. Without any other, it is
        # a subset of the left parent followed by the right parent's last item.
        level, (left, right) = self.level, self.parents(rows)
        others = level.find_extended(level.subsets[left, :-1], level.items[right, -1:])
        return np.column_stack([others, right, left]).astype(np.int32, copy=False)

    def only(self, rows: Ints) -> Candidates:
        return Siblings(self.level, *self.parents(rows))


class AllPairs(Siblings):
    """Every pair of frequent items. There can be millions, so none is stored."""

    def __init__(self, level: Level) -> None:
        self.level = level

    def __len__(self) -> int:
        return len(self.level) * (len(self.level) - 1) // 2

    @cached_property
    def shift(self) -> Ints:
        """(items,) the pair of rows (i, j), with i < j, is candidate number shift[i] + j."""
        i = np.arange(len(self.level))
        return i * (2 * len(self.level) - i - 3) // 2 - 1

    def parents(self, rows: Ints) -> tuple[Ints, ...]:
        firsts = self.shift + np.arange(1, len(self.level) + 1)
        left = firsts.searchsorted(rows, side="right") - 1
        return left, rows - self.shift[left]

    def lacking_a_subset(self) -> NDArray[np.bool_]:
        # A pair's two subsets are its parents.
        return np.zeros(len(self), bool)
