"""One-hot: a column for each item, with a tick, a 1 or a quantity where a basket has it."""

from itertools import islice

import numpy as np

from teach_apriori.data.readers import cells, vocabulary
from teach_apriori.data.readers.layouts.baskets import is_item_column
from teach_apriori.data.readers.layouts.found import (
    Found,
    require_baskets_in_rows,
    require_full_rows,
    used_columns,
    which_item_looks_right,
)
from teach_apriori.data.readers.layouts.ids import by_row, chosen_ids, named_ids
from teach_apriori.data.readers.options import AmbiguityError, ReadOptions, typed
from teach_apriori.data.readers.table import Column, Table
from teach_apriori.data.readers.vocabulary import Role
from teach_apriori.data.readers.wording import listed
from teach_apriori.errors import InputError
from teach_apriori.locale import _

_FEW = 10  # in fewer baskets than this, an item may well be in all of them


def fits(table: Table, options: ReadOptions) -> bool:
    """Whether every column but the id only says whether something is there."""
    if options.item_column or options.bins or (table.plain and not table.exact):
        return False
    if not table.names:
        return _is_bare_matrix(table)
    ids, columns = _parts(table, options)
    if len(columns) + len(ids) < 2 or not columns or not _could_be_ticks(columns):
        return False
    if not all(map(_is_ticks_but_for_slips, columns)):
        return False
    # A slip in a few cells does not make a table of attributes: `read` points it out.
    if slipped := sum(bool(_strays(column)) for column in columns):
        return 2 * slipped < len(columns)
    marks = {value.casefold() for column in columns for value in column.values}
    if any(cells.is_number(mark) and mark not in ("0", "1") for mark in marks):
        return _are_quantities(columns)
    # “No” is often as much of an answer as “yes”.
    if marks & cells.NO and any(column.heading for column in ids):
        raise _ticks_or_values(columns)
    return cells.are_marks(marks) and not marks & cells.NO


def read(table: Table, options: ReadOptions) -> Found:
    """The baskets. A quantity counts once, and absence is no item."""
    ids, columns = _parts(table, options)
    if ids and ids[0].role not in (Role.BASKET, Role.WHO):
        require_baskets_in_rows(columns)
    writes_absence = not all(_is_present(text) for column in columns for text in column.values)
    require_full_rows(table, len(table.names) if writes_absence else 0)
    for column in columns:
        _require_no_strays(column)
    items = [(c, [c.name if _is_present(text) else "" for text in c.distinct[0]]) for c in columns]
    baskets = by_row(table, ids, options, "one-hot").gather_columns(items)
    notices = []
    if not (ids or writes_absence) and (np.diff(table.lines) > 1).any():
        notices.append(_("Blank rows are not baskets. To count an empty basket, give its row a 0."))
    return Found(baskets, used_columns(table, ids, columns), notices)


def _parts(table: Table, options: ReadOptions) -> tuple[list[Column], list[Column]]:
    """The id columns and the item columns."""
    labels = [column for column in named_ids(table) if _is_label(column)]
    if not labels and _names_the_rows(table.columns[0]):
        labels = table.columns[:1]
    ids = chosen_ids(table, options) or labels[:1]
    totals = [column for column in table.having(Role.AMOUNT) if not cells.are_marks(column.values)]
    aside = {*ids, *labels, *totals}
    return ids, [c for c in table.columns if c not in aside and (c.heading or c.values)]


def _is_label(column: Column) -> bool:
    """Whether a column that is named as an id is one. A date or a ticket can be bought."""
    if vocabulary.is_everyday_word(column.heading):
        return bool(_strays(column)) or _names_the_rows(column)
    return not cells.are_marks(column.values) or len(column.values) == len(column.table)


def _names_the_rows(column: Column) -> bool:
    """Whether cells differ in every row, and are words or rising numbers, unlike quantities."""
    if len(column.values) < len(column.table) or cells.are_marks(column.values):
        return False
    if not column.table.names or len(_strays(column)) == len(column.values):
        return column.role is not Role.TRAIT
    numbers = [int(cell) for cell in column.head if cell.isdecimal() and len(cell) < 19]
    counts_rows = len(numbers) > 2 and cells.series(column.head) == ""
    rising = len(numbers) == len(column.head) and numbers == sorted(numbers)
    return counts_rows or (rising and numbers[0] >= 100)


def _is_bare_matrix(table: Table) -> bool:
    """Whether a table with no header is all 0 and 1, beside any id."""
    if len(table.columns) < 3 or len(set(map(len, table.head))) > 1:
        return False
    first = table.columns[0]
    marks = {cell.casefold() for row in table.head for cell in row[1:]}
    return marks in ({"0", "1"}, {"true", "false"}) and (
        cells.are_marks(first.values) or not first.repeats
    )


def _could_be_ticks(columns: list[Column]) -> bool:
    """Under names such as Item 1, a cell such as 3 or x is an item, unless places matter."""
    if any(c.role is Role.ITEM and not vocabulary.is_everyday_word(c.heading) for c in columns):
        return False
    if not any(is_item_column(column) or not column.heading for column in columns):
        return True
    start, stop = columns[0].index, columns[-1].index + 1
    rows = [row[start:stop] for row in columns[0].table.head]
    return 2 * sum(cells.have_places([row]) for row in rows) >= len(rows)


def _is_present(text: str) -> bool:
    if text.casefold() in cells.BLANKS:
        return False
    return not cells.is_number(text) or bool(text.lower().partition("e")[0].strip("0.,+"))


def _is_stray(text: str) -> bool:
    return not cells.are_marks([text]) and (not cells.is_number(text) or text[0] == "-")


def _strays(column: Column) -> list[str]:
    """The texts of a column that are neither a mark nor a quantity."""
    return list(filter(_is_stray, column.values))


def _is_ticks_but_for_slips(column: Column) -> bool:
    strays = list(islice(filter(_is_stray, column.values), 3))
    ticks = sum(cell.casefold() in ("0", "1", "true", "false") for cell in column.head)
    return not strays or (len(strays) < 3 and 3 * ticks >= 2 * len(column.head))


def _require_no_strays(column: Column) -> None:
    if strays := _strays(column):
        message = _(
            "Line %(line)s has “%(cell)s” under “%(name)s”, where a one-hot table has 0, 1 or a "
            "quantity. Mend the cell, or add %(option)s or --layout attributes.",
            line=column.line_of(strays[0]),
            cell=listed(strays[:1]),
            name=column.name,
            option=typed("--ignore", [column.name]),
        )
        raise InputError(message)


def _absences(column: Column) -> int:
    texts, inverse = column.distinct
    return int(np.count_nonzero(np.array([not _is_present(text) for text in texts])[inverse]))


def _are_quantities(columns: list[Column]) -> bool:
    """Whether numbers say how many were bought. Unlike measurements, these are often zero."""
    counted = [column for column in columns if not cells.are_marks(column.values)]
    if len(columns) < 2 or any(column.role is Role.TRAIT for column in counted):
        return False
    rows = len(columns[0].table)
    absences = list(map(_absences, counted))
    always = [column for column, n in zip(counted, absences, strict=True) if not n]
    # A column that is never 0 is an item in every basket, or else a measurement.
    large = [[len(text) > 1 for text in column.values] for column in always]
    if any(map(all if any(absences) else any, large)):
        return False
    sparse = not always and 5 * sum(absences) >= len(counted) * rows
    if sparse or (rows < _FEW and any(map(_absences, columns)) and not any(map(any, large))):
        return True
    raise _ticks_or_values(counted)


def _ticks_or_values(columns: list[Column]) -> AmbiguityError:
    column = next(column for column in columns if column.values)
    doubt = _("The cells could say which items a basket has, or be the values of attributes.")
    return which_item_looks_right(doubt, "one-hot", column.name, column)
