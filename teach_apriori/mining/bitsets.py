"""A set of baskets as a row of bits, so that an intersection is one AND."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from teach_apriori.data.baskets import Baskets, Ints
from teach_apriori.mining.arrays import slices

Bits: TypeAlias = NDArray[np.uint64]  # (sets, words) 64 baskets to a word

_FLAGS_AT_ONCE = 1 << 21
_WORDS_AT_ONCE = 1 << 16
_FEWEST_WORDS = 128


def words_for(baskets: int) -> int:
    return (baskets + 63) // 64


def item_bits(baskets: Baskets, codes: Ints) -> Bits:
    """(codes, words) the baskets that hold each of some items."""
    bits = np.empty((len(codes), words_for(len(baskets))), np.uint64)
    rows = np.full(len(baskets.items), len(codes))  # every other item goes to one spare row
    rows[codes] = np.arange(len(codes))
    for words in slices(bits.shape[1], max(_FLAGS_AT_ONCE // 64 // (len(codes) + 1), 8)):
        offsets = baskets.offsets[64 * words.start : 64 * words.stop + 1]
        flags = np.zeros((len(codes) + 1, 64 * (words.stop - words.start)), bool)
        cells = rows.take(baskets.codes[offsets[0] : offsets[-1]])
        cells *= flags.shape[1]
        cells += np.arange(len(offsets) - 1).repeat(offsets[1:] - offsets[:-1])
        flags.ravel()[cells] = True
        bits[:, words] = np.packbits(flags[:-1], axis=1, bitorder="little").view(np.uint64)
    return bits


def count_bits(bits: Bits) -> Ints:
    """(sets,) how many baskets are in each set."""
    ones = np.bitwise_count(bits)
    # NumPy adds along short rows slowly, and narrow numbers fastest.
    kind = np.uint16 if bits.shape[1] < 1024 else np.int32
    counts: Ints = (
        ones.T.astype(kind, order="C").sum(axis=0, dtype=kind)
        if bits.shape[1] < 12
        else np.einsum("ij->i", ones, dtype=kind)
    )
    return counts


def count_shared(bits: Bits, sets: Ints) -> Ints:
    """For each row of `sets`, which names rows of `bits`, how many baskets are in them all.

    >>> bits = np.array([[0b0111], [0b1110], [0b0011]], np.uint64)
    >>> count_shared(bits, np.array([[0, 1], [0, 2], [1, 2]])).tolist()
    [2, 2, 1]
    """
    (_, firsts), *steps = _prefix_tree(sets.T)
    counts = np.zeros(len(sets), np.int32)
    # A few words of every set at a time, so that the intersections stay in the processor's cache.
    for words in slices(bits.shape[1], max(_WORDS_AT_ONCE // len(sets), _FEWEST_WORDS)):
        shared = _rows(bits, firsts, words)
        for prefixes, rows in steps:
            shared = shared.take(prefixes, axis=0)
            shared &= _rows(bits, rows, words)
        counts += count_bits(shared)
    return counts


def _prefix_tree(columns: Ints) -> list[tuple[Ints, Ints]]:
    """Neighbouring sets that begin alike share the work on their beginning.

    For each column, the distinct prefixes that end there: the place of each one's own prefix in
    the column before, and its last member.
    """
    differs = np.ones(columns.shape, bool)
    np.not_equal(columns[:-1, 1:], columns[:-1, :-1], out=differs[:-1, 1:])
    for column in range(1, len(columns) - 1):
        differs[column] |= differs[column - 1]
    tree, above = [], np.arange(columns.shape[1]) == 0
    for members, new in zip(columns, differs, strict=True):
        starts = new.nonzero()[0]
        tree.append((above[starts].cumsum() - 1, members[starts]))
        above = new
    return tree


def _rows(bits: Bits, rows: Ints, words: slice) -> Bits:
    whole = words.stop - words.start == bits.shape[1]
    return bits.take(rows, axis=0) if whole else bits[rows, words]
