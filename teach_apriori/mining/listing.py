"""A lattice read in the user's item order, whichever order it was mined in."""

from functools import cached_property

import numpy as np

from teach_apriori.data.baskets import Ints, Items
from teach_apriori.mining.database import Database
from teach_apriori.mining.lattice import Lattice


class Listing:
    """Names and sort keys for itemset ids. Nothing is worked out until it is read."""

    def __init__(self, lattice: Lattice, mined: Database, order: str | Items) -> None:
        self.lattice, self._mined, self._order = lattice, mined, order

    @cached_property
    def database(self) -> Database:
        """The items in the user's order."""
        return Database(self._mined.index, self._mined.index.codes_in(self._order))

    @cached_property
    def _items(self) -> list[Ints]:
        """For each level, (itemsets, size) item numbers in the user's order."""
        renumbered = np.argsort(self.database.codes).astype(np.int32)[self._mined.codes]
        return [np.sort(renumbered[level.items], axis=1) for level in self.lattice.levels]

    @cached_property
    def ranks(self) -> Ints:
        """(ids,) each itemset's place in dictionary order: a, ab, abc, ac, b, and so on."""
        padded = np.full((len(self._items), len(self.lattice.counts)), -1, np.int32)
        for size, items in enumerate(self._items):
            padded[:size, self.lattice.ids(size)] = items.T
        ranks = np.empty(padded.shape[1], np.int32)
        ranks[np.lexsort(padded[::-1])] = np.arange(len(ranks))
        return ranks

    def in_order(self, ids: Ints) -> Ints:
        """Itemsets by size, then in item order."""
        return ids[np.lexsort([self.ranks[ids], self.lattice.sizes(ids)])]

    def names(self, ids: Ints) -> list[Items]:
        names = np.empty(len(ids), object)
        names.fill(())
        sizes = self.lattice.sizes(ids)
        for size in filter(None, set(sizes.tolist())):
            these = np.flatnonzero(sizes == size)
            items = self._items[size][ids[these] - self.lattice.starts[size]]
            names[these] = np.fromiter(self.database.names(items), object, len(these))
        return list(names)
