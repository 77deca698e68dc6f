"""Whether a row is a header: it is one if it is unlike the rows below it.

Its words are those that headers use; or it numbers its columns; or it is text above ticks or
numbers; or it is made of new words, above columns that each keep to their own values.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from string import ascii_uppercase

import numpy as np

from teach_apriori.data.readers import cells, vocabulary
from teach_apriori.data.readers.lists import SEPARATOR
from teach_apriori.data.readers.table import Cells, Table
from teach_apriori.data.readers.vocabulary import ID_ROLES, Role

_ROWS_THAT_PROVE = 6  # fewer baskets may keep to their columns by chance
_TOO_UNLIKELY = 1e-4
_MOST_NAMES = 50


@dataclass
class TopRow:
    """One of a table's first rows, seen against those below it."""

    table: Table
    position: int

    @property
    def line(self) -> int:
        """Where it is in the file."""
        return int(self.table.lines[self.position])

    @property
    def cells(self) -> Cells:
        """Its cells."""
        return self.table.head[self.position]

    @cached_property
    def words(self) -> list[str]:
        """Its cells that are not blank."""
        return list(filter(None, self.cells))

    @cached_property
    def below(self) -> list[Cells]:
        """The rows below it, apart from its copies: files joined end to end repeat a header."""
        return [row for row in self.table.head[self.position + 1 :] if row != self.cells]

    @cached_property
    def counts(self) -> Counter[str]:
        """How often each cell, or each part of a list, occurs below it."""
        counts: Counter[str] = Counter()
        for cell, n in Counter(chain.from_iterable(self.below)).items():
            for part in _parts(cell):
                counts[part] += n
        return counts

    @cached_property
    def width(self) -> int:
        """The length of the longest row below it."""
        return max(map(len, self.below), default=0)

    @cached_property
    def names(self) -> Cells:
        """Its cells as a header. R and pandas print no name above the rows' labels."""
        lengths = set(map(len, self.below))
        labelled = lengths == {len(self.cells) + 1} and _are_ids([row[0] for row in self.below])
        named = any(vocabulary.role(word) in (Role.ITEM, *ID_ROLES) for word in self.words[:2])
        return ("", *self.cells) if labelled and not named else self.cells

    @cached_property
    def columns(self) -> list[list[str]]:
        """The cells that are not blank, below each of its names."""
        places = range(len(self.names))
        return [[row[i] for row in self.below if i < len(row) and row[i]] for i in places]

    @cached_property
    def parts(self) -> list[str]:
        """Its cells, with any lists among them taken apart."""
        return list(chain.from_iterable(map(_parts, self.words)))

    @cached_property
    def known(self) -> list[str]:
        """Those of its parts that occur below it."""
        return [part for part in self.parts if part in self.counts]

    @property
    def occurs_nowhere_else(self) -> bool:
        """Whether its cells are new to the whole table, and not only to the first rows."""
        start, stop = self.table.offsets[self.position : self.position + 2]
        own = self.table.codes[start:stop]
        return not self.known and not np.isin(self.table.codes[stop:], own[own > 0]).any()

    @property
    def spans_the_table(self) -> bool:
        """Whether it has a name for every column, or for all but the first."""
        return len(self.names) >= max(2, self.width) and all(self.names[1:])


def is_header(row: TopRow) -> bool:
    """Whether the evidence proves a row to be a header."""
    if _is_above_ticks(row):
        return True
    if _starts_like_the_rest(row):
        return False
    return (
        _has_header_words(row)
        or _numbers_its_columns(row)
        or _is_above_other_types(row)
        or _is_above_ids_and_lists(row)
        or (len(row.below) >= _ROWS_THAT_PROVE and _is_above_attributes(row))
    )


def may_be_header(row: TopRow) -> bool:
    """Whether a row that nothing proves to be a header is still too strange for a basket."""
    if not row.spans_the_table or len(row.below) < 2:
        return False
    if row.cells[0] == "0" and cells.series(row.cells) == "" and row.table.separator != " ":
        return len(set(row.table.lengths.tolist())) == 1  # as pandas saves padded baskets
    if all(set(column) <= {name} for name, column in zip(row.names, row.columns, strict=True)):
        return any("" in below for below in row.below)  # each item keeps to its own column
    if _starts_like_the_rest(row) or _is_coded(row) or not row.occurs_nowhere_else:
        return False
    if ascii_uppercase.startswith("".join(row.cells)):  # as a spreadsheet heads its columns
        return True
    # Good and Turing: an item is new about as often as the items seen were seen only once.
    chance = (sum(n == 1 for n in row.counts.values()) + 1) / (row.counts.total() + 1)
    return _is_above_attributes(row) or chance ** len(row.words) < _TOO_UNLIKELY


def _parts(cell: str) -> list[str]:
    return list(filter(None, map(str.strip, SEPARATOR.split(cell.casefold()))))


def _are_ids(texts: list[str]) -> bool:
    return len(set(texts)) == len(texts) and cells.shared_stem(texts) is not None


def _starts_like_the_rest(row: TopRow) -> bool:
    """Whether it starts as the rows below do, with T1 above T2 or a date above dates."""
    firsts = [row.cells[0], *(below[0] for below in row.below)]
    return len(firsts) > 1 and (
        cells.shared_stem(firsts) is not None or all(map(cells.is_date, firsts))
    )


def _has_header_words(row: TopRow) -> bool:
    usual = Counter(vocabulary.role(cell) for cell in islice(row.counts, _MOST_NAMES))
    roles = {
        word: role
        for word in row.words[:_MOST_NAMES]
        if (role := vocabulary.role(word))
        and word.casefold() not in row.counts
        and 2 * usual[role] <= usual.total()  # not Item A above Item C
    }
    sure = {role for word, role in roles.items() if not vocabulary.is_everyday_word(word)}
    if not sure:
        return False
    above_ids = (
        roles.get(row.cells[0]) in ID_ROLES and cells.shared_stem(row.columns[0]) is not None
    )
    if len(sure) > 1 or above_ids:
        return True
    return not row.known and (row.spans_the_table or len(row.words) == 1 or Role.ITEM in sure)


def _numbers_its_columns(row: TopRow) -> bool:
    """Whether it is Item 1, Item 2, or the like, above cells that are not."""
    indexed = not row.cells[0]
    stems = [cells.stem(cell) for below in row.below for cell in below[indexed:] if cell]
    own = [stem for stem in map(cells.stem, row.words) if stem is not None]
    if len(own) > 1 and len(set(own)) == 1 and vocabulary.numbers_columns(own[0]):
        # Alone in a file, item1, item2 is more likely a basket than a header with no data.
        return own[0] not in stems if stems else len(row.table) == 1 and "Item 1" in row.words
    stem = cells.series(row.words)
    if stem is None:
        return False
    above_words = 2 * stems.count(None) > len(stems) and stem not in stems
    others = sum(cells.stem(word) != stem for word in row.words)
    return above_words and row.spans_the_table and others <= bool(stem) and not (stem and row.known)


def _is_above_ticks(row: TopRow) -> bool:
    """Whether the rows below are ticks or quantities, beside any id, and it is not one of them."""
    if not row.spans_the_table or len(set(row.words)) < len(row.words):
        return False
    marks = {cell for below in row.below for cell in below[1:]}
    if not cells.are_marks(marks):
        zeros = sum(below.count("0") for below in row.below)
        sparse = zeros > len(row.below) and all(map(cells.is_number, marks))
        return sparse and len(row.known) < len(row.words) - 1 and "0" not in row.words[1:]
    ticked = cells.are_marks({*row.cells[1:], *marks})
    if ticked and (not row.cells[0] or row.known or _starts_like_the_rest(row)):
        return False
    return cells.have_places(row.below)


def _is_above_other_types(row: TopRow) -> bool:
    """Whether it has a word above a column of ids, numbers, dates, or yes and no."""
    if not row.below or 4 * len(row.known) > len(row.words):
        return False
    if not row.spans_the_table:
        # Only the ids line up, where a list runs on past its header.
        above_words = not all(map(cells.is_number, row.counts))
        return (
            len(row.cells) == 2 and len(row.below) > 1 and _are_ids(row.columns[0]) and above_words
        )
    least = 1 if all(map(cells.is_number, row.counts)) else len(row.below) / 2
    return not all(map(_is_typed, row.words)) and any(
        not _is_typed(name) and sum(map(_is_typed, column)) >= max(least, 0.8 * len(column))
        for name, column in zip(row.names, row.columns, strict=True)
    )


def _is_above_ids_and_lists(row: TopRow) -> bool:
    """Whether it is two new words, above ids such as L1 and L2, each beside its list of items."""
    if row.known or len(row.parts) != 2 or not row.spans_the_table or len(row.below) < 3:
        return False
    ids, listed, *rest = row.columns
    return not rest and _are_ids(ids) and any(len(_parts(cell)) > 1 for cell in listed)


def _is_typed(cell: str) -> bool:
    return (
        cell.casefold() in ("yes", "no", "true", "false", "是", "否", "?", "na", "n/a")
        or cells.is_number(cell)
        or cells.is_date(cell)
        or vocabulary.numbers_baskets(cells.stem(cell))
    )


def _is_above_attributes(row: TopRow) -> bool:
    """Whether it is new words, above full rows whose values recur in their own columns."""
    if row.known or not row.spans_the_table or _is_coded(row):
        return False
    filled = sum(map(len, row.columns))
    homes = Counter(chain.from_iterable(map(set, row.columns)))
    full = 5 * filled >= 4 * len(row.names) * len(row.below)
    recurring = 3 * len(homes) <= 2 * filled + 1
    # Columns may share a scale such as high and low, which then shows twice in a row.
    return full and recurring and (max(homes.values()) == 1 or cells.often_repeat(row.below))


def _is_coded(row: TopRow) -> bool:
    """Whether its cells are of the same make as those below: numbers, letters, or I1 and I2."""

    def make(word: str) -> tuple[str | None, bool]:
        return cells.stem(word), word.isupper()

    makes = {make(word) for below in row.below for word in below if cells.is_code(word)}
    return all(cells.is_code(word) and make(word) in makes for word in row.words)
