"""Tell the data from what surrounds it: titles above, the header, and totals below.

A header is unlike the rows under it. Its words are those that headers use, or it is text above
numbers or ticks, or it is made of new words above columns that each keep to their own values.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

import numpy as np

from teach_apriori.data.readers import cells, vocabulary
from teach_apriori.data.readers.document import left_out
from teach_apriori.data.readers.options import AmbiguityError, ReadOptions
from teach_apriori.data.readers.table import Cells, Table, listed
from teach_apriori.data.readers.vocabulary import Role
from teach_apriori.locale import _

_MOST_TITLES = 12
_ROWS_THAT_PROVE = 6  # with fewer, baskets may keep to their columns by chance
_TOO_UNLIKELY = 1e-4


def framed(table: Table, options: ReadOptions) -> Table:
    """The rows that are data, under the header's names if there is a header."""
    if table.names or table.plain:
        return table
    rows = [_Row(table, position) for position in range(min(len(table), _MOST_TITLES))]
    first, headed = _start(rows, options)
    titles = [" ".join(row.words) for row in rows[:first]]
    data = table.between(first + headed, len(table))
    if headed:
        data = _without_repeated_header(replace(data, names=rows[first].names), rows[first].cells)
    while len(data) > 1 and _ends_in_footer(data):
        titles.append(" ".join(filter(None, data.row(len(data) - 1))))
        data = data.between(0, len(data) - 1)
    return data.noting(left_out(titles)) if titles else data


@dataclass
class _Row:
    """One of the first rows, seen against those below it."""

    table: Table
    position: int

    @property
    def line(self) -> int:
        return int(self.table.lines[self.position])

    @property
    def cells(self) -> Cells:
        return self.table.head[self.position]

    @cached_property
    def words(self) -> list[str]:
        return list(filter(None, self.cells))

    @cached_property
    def below(self) -> list[Cells]:
        """The rows below it, apart from its copies: files joined end to end repeat a header."""
        return [row for row in self.table.head[self.position + 1 :] if row != self.cells]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(map(str.casefold, filter(None, chain.from_iterable(self.below))))

    @cached_property
    def width(self) -> int:
        return max(map(len, self.below), default=0)

    @cached_property
    def names(self) -> Cells:
        """Its cells as a header. R and pandas print no name above the row labels."""
        labelled = {len(row) for row in self.below} == {len(self.cells) + 1}
        labelled &= len({row[0] for row in self.below}) == len(self.below)
        named = {Role.ITEM, *vocabulary.ID_ROLES}.intersection(map(vocabulary.role, self.cells))
        return ("", *self.cells) if labelled and not named else self.cells

    @cached_property
    def columns(self) -> list[list[str]]:
        """The cells that are not blank below each of its names."""
        places = range(len(self.names))
        return [[row[i] for row in self.below if i < len(row) and row[i]] for i in places]

    @cached_property
    def is_new(self) -> bool:
        """Whether none of its cells occurs below it."""
        return not any(word.casefold() in self.counts for word in self.words)

    @property
    def occurs_nowhere_else(self) -> bool:
        """As `is_new`, judged on the whole table and its own copies too."""
        start, stop = self.table.offsets[self.position : self.position + 2]
        own = self.table.codes[start:stop]
        return self.is_new and not np.isin(self.table.codes[stop:], own[own > 0]).any()

    @property
    def stands_apart(self) -> bool:
        """Whether a blank line follows it, in a file whose next rows have none between them."""
        gaps = np.diff(self.table.lines[self.position : self.position + 5]) > 1
        return len(gaps) > 1 and bool(gaps[0]) and not gaps[1:].all()


def _start(rows: list[_Row], options: ReadOptions) -> tuple[int, bool]:
    """How many rows are titles, and whether the next is a header."""
    if options.header is False:
        return 0, False
    for row in rows:
        if row.line == row.table.header_line:
            return row.position, True
    if options.skip_lines is not None:
        return 0, _has_header(rows[0], options)
    # The last, since a title such as “Transactions” could pass for a header.
    for row in reversed(rows[1:]):
        if all(_can_precede(title, row) for title in rows[: row.position]) and _is_header(row):
            return row.position, True
    if options.header or _is_header(rows[0]):
        return 0, True
    first = next(row for row in rows if row is rows[-1] or not _is_title(row))
    return first.position, _has_header(first, options)


def _can_precede(title: _Row, header: _Row) -> bool:
    """Whether a row could be a title, were there a header below it."""
    if len(title.words) < max(2, len(header.words)):
        return sum(word.casefold() in header.counts for word in title.words) < len(title.words)
    set_apart = header.line - title.line > header.position - title.position
    return title.is_new and (set_apart or vocabulary.is_title(" ".join(title.words)))


def _is_title(row: _Row) -> bool:
    """Whether a row above data with no header is a title."""
    text = " ".join(row.words)
    known = sum(word.casefold() in row.counts for word in row.words if not word.isdigit())
    if known or not row.below:
        return False
    if vocabulary.is_title(text) and (
        len(row.words) < row.width or row.stands_apart or _is_unlike(row)
    ):
        return True
    longest = max(len(word.split()) for word in row.counts)
    wordy = len(row.words) == 1 and len(text.split()) > max(2, longest + 1)
    if (wordy or row.stands_apart or vocabulary.is_title(text)) and row.occurs_nowhere_else:
        if _is_unlike(row) or (wordy and row.stands_apart):
            return True
        if not all(map(cells.is_code, row.words)) and (
            len(row.words) == 1 or row.table.separator == " "
        ):
            raise AmbiguityError(
                _(
                    "Line %(line)s could be a title or a basket: %(text)s",
                    line=row.line,
                    text=listed([text]),
                ),
                {
                    f"--skip-lines {row.line}": _("it is a title"),
                    f"--skip-lines {row.line - 1}": _("it is a basket"),
                },
            )
    return False


def _is_unlike(row: _Row) -> bool:
    """Whether it is words, above nothing but numbers, letters and codes."""
    worded = any(len(word) > 3 and not cells.is_code(word) for word in row.words)
    return worded and all(map(cells.is_code, row.counts))


def _has_header(row: _Row, options: ReadOptions) -> bool:
    """Whether the first row after the titles is a header."""
    named = [name for name in (*options.id_columns, options.item_column) if name]
    folded = {cell.casefold() for cell in row.cells}
    if options.header or any(n.casefold() in folded and not n.isdecimal() for n in named):
        return True
    if _is_header(row):
        return True
    if options.layout in ("attributes", "one-hot") and not all(map(cells.is_mark, row.cells[1:])):
        return row.is_new or options.layout == "one-hot"
    if options.layout is None and _may_be_header(row):
        raise AmbiguityError(
            _(
                "Line %(line)s could be a header or a basket: %(text)s",
                line=row.line,
                text=listed(row.words),
            ),
            {"--header": _("it names the columns"), "--no-header": _("it is a basket")},
        )
    return False


def _is_header(row: _Row) -> bool:
    return (
        _has_header_words(row)
        or _numbers_its_columns(row)
        or _is_above_ticks(row)
        or _is_above_other_types(row)
        or (len(row.below) >= _ROWS_THAT_PROVE and _is_above_attributes(row) and not _is_coded(row))
    )


def _has_header_words(row: _Row) -> bool:
    new = [word for word in row.words[:50] if word.casefold() not in row.counts]
    roles = set(map(vocabulary.role, new)) - {None}
    if len(roles) > 1 or (Role.ITEM in roles and row.is_new):
        return True
    # A date or a ticket may be something bought, so one such word needs support.
    if not roles or not row.is_new or not row.below:
        return False
    if roles <= {Role.WHEN, Role.AMOUNT}:
        return False
    numbered = all(cells.serial(below[0]) for below in row.below) and not cells.serial(row.cells[0])
    return numbered or {len(below) for below in row.below} == {len(row.cells)}


def _series(names: Iterable[str]) -> str | None:
    """The stem of names that count up from 0 or 1, as Item 1, Item 2 do."""
    serials = [parts for parts in map(cells.serial, names) if parts]
    if len(serials) < 2 or serials[0][1] > 1:
        return None
    stem, start = serials[0]
    return stem if serials == [(stem, start + i) for i in range(len(serials))] else None


def _numbers_its_columns(row: _Row) -> bool:
    stem = _series(row.words)
    if stem is None or len(row.cells) < row.width - bool(stem) * row.width:
        return False
    values = [
        value.casefold() for below in row.below for value in below[not row.cells[0] :] if value
    ]
    if any(cells.stem(value) == stem for value in values) and stem:
        return False
    if vocabulary.numbers_columns(stem):
        return bool(values)
    others = sum(not cells.serial(word) for word in row.words)
    worded = 2 * sum(not cells.serial(value) for value in values) > len(values)
    return worded and (row.is_new or not stem) and others <= bool(stem) * 2


def _is_above_ticks(row: _Row) -> bool:
    """Whether the rows below are ticks and blanks, which mean something only by their places."""
    marks = [below[1:] for below in row.below]
    if len(row.cells) < 2 or len(row.names) < row.width or len(set(row.words)) < len(row.words):
        return False
    if not marks or not all(map(cells.is_mark, set(chain.from_iterable(marks)))):
        return False
    own = set(map(str.casefold, row.cells[1:]))
    if own <= {"", *row.counts, "0", "1"} and (len(own) < 3 or row.cells[0] in row.counts):
        return False
    return any("" in below or len(set(below)) < len(below) for below in row.below)


def _is_above_other_types(row: _Row) -> bool:
    """Whether it has a word above a column of numbers, dates, or yes and no."""
    if len(row.names) < row.width:
        # Only ids can be counted on to line up in rows of many lengths.
        first = row.columns[0]
        stems = set(map(cells.stem, first))
        ids = len(set(first)) == len(first) > 1 and len(stems) == 1 and None not in stems
        return ids and row.is_new and len(row.cells) == 2 and not cells.serial(row.cells[0])
    pairs = zip(row.names, row.columns, strict=True)
    if not all(row.names[1:]) or len(row.names) < 2:
        return False
    fresh = [word for word in row.words if word.casefold() not in row.counts]
    return (
        len(fresh) >= len(row.words) - len(row.words) // 4
        and any(
            len(column) >= min(2, len(row.below)) > 0
            and not (
                _is_typed(name)
                or (cells.is_mark(name) and len(name) > 1 and name.casefold() != "na")
            )
            and 10 * sum(map(_is_typed, column)) >= 8 * len(column)
            and 2 * len(column) > len(row.below)
            for name, column in pairs
        )
    ) or (not row.names[0] and not row.cells[0] and row.is_new and _series(row.columns[0]) == "")


def _is_typed(cell: str) -> bool:
    word = cell.casefold()
    answer = word in ("yes", "no", "true", "false", "是", "否")
    return (
        answer
        or cells.is_number(cell)
        or cells.is_date(cell)
        or vocabulary.numbers_baskets(cells.stem(cell) or None)
    )


def _is_above_attributes(row: _Row) -> bool:
    """Whether it is new words, above full rows whose values recur in their own columns."""
    if not row.is_new or len(row.cells) < 2 or not all(row.names[1:]):
        return False
    if len(row.names) != row.width or 10 * row.counts.total() < 8 * row.width * len(row.below):
        return False
    distinct = [set(map(str.casefold, column)) for column in row.columns]
    homes = Counter(chain.from_iterable(distinct))
    wandering = sum(row.counts[value] for value, n in homes.items() if n > 1)
    twice_in_a_row = sum(len(set(below)) < len(below) for below in row.below)
    recurring = 3 * len(homes) <= 2 * row.counts.total() + 1
    return recurring and (not wandering or 8 * twice_in_a_row >= len(row.below))


def _is_coded(row: _Row) -> bool:
    """Whether its cells are of the same make as those below: numbers, letters, or I1 and I2."""

    def make(word: str) -> object:
        return cells.stem(word) if cells.serial(word) else len(word) == 1 and (word.isupper(),)

    makes = {make(word) for below in row.below for word in below if word} - {False}
    return all(make(word) in makes for word in row.words)


def _may_be_header(row: _Row) -> bool:
    """Whether a row that nothing proves to be a header is still too strange for a basket."""
    if len(row.cells) < max(2, row.width) or len(row.below) < 2:
        return False
    if _series(row.cells) == "" and row.cells[0] == "0" and row.table.separator != " ":
        return len(set(row.table.lengths.tolist())) == 1
    if _is_coded(row) or not row.occurs_nowhere_else:
        return False
    # Good and Turing: an item is new about as often as those seen were seen only once.
    chance = (sum(n == 1 for n in row.counts.values()) + 1) / (row.counts.total() + 1)
    return _is_above_attributes(row) or chance ** len(row.words) < _TOO_UNLIKELY


def _without_repeated_header(table: Table, header: Cells) -> Table:
    last = table.columns[len(header) - 1]
    if header[-1] not in last.values:
        return table
    suspects = np.flatnonzero(last.codes == table.texts.index(header[-1])).tolist()
    copies = [position for position in suspects if table.row(position) == header]
    return table.take(np.delete(np.arange(len(table)), copies)) if copies else table


def _ends_in_footer(table: Table) -> bool:
    """Whether the last row is totals or a caption."""
    first, *rest = filter(None, table.row(len(table) - 1))
    if vocabulary.is_total(first) and all(map(cells.is_number, rest)) and (rest or table.names):
        return int(np.count_nonzero(table.codes == table.texts.index(first))) == 1
    ids = all(cells.serial(row[0]) for row in table.head[: len(table) - 1])
    return (
        not rest
        and ids
        and len(table.head[0]) > 1
        and (" " in first and vocabulary.is_title(first))
    )
