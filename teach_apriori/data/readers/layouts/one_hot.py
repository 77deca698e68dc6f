"""One-hot: a column for each item, with a tick, a 1 or a quantity where a basket has it."""

import numpy as np

from teach_apriori.data.readers import cells, vocabulary
from teach_apriori.data.readers.layouts.baskets import is_item_column
from teach_apriori.data.readers.layouts.found import Found, require_full_rows, used_columns
from teach_apriori.data.readers.layouts.ids import by_row, chosen_ids, named_ids
from teach_apriori.data.readers.options import AmbiguityError, ReadOptions, typed
from teach_apriori.data.readers.table import SAMPLE, Column, Table, listed
from teach_apriori.data.readers.vocabulary import Role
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
    if len(columns) < 1 + (not ids) or any(
        column.role is Role.ITEM and not _has_only_marks(column) for column in columns
    ):
        return False
    strays = [_strays(column) for column in columns[:SAMPLE]]
    if any(strays):
        # A slip in a few cells does not make a table of attributes: `read` points it out.
        return all(
            _are_slips(column, odd) for column, odd in zip(columns, strays, strict=False) if odd
        ) and sum(map(bool, strays)) * 2 < len(strays)
    marks = {value.casefold() for column in columns for value in column.values}
    if not marks <= cells.TICKS | cells.BLANKS:
        return _are_quantities(table, columns)
    if marks & cells.NO:
        # “No” is often as much of an answer as “yes”.
        if any(column.heading for column in ids):
            raise _ticks_or_values(columns)
        return False
    return True


def read(table: Table, options: ReadOptions) -> Found:
    """The baskets. A quantity counts once, and absence is no item."""
    ids, columns = _parts(table, options)
    _require_baskets_in_rows(ids)
    writes_absence = any(not _is_present(value) for c in columns for value in c.values)
    require_full_rows(table, len(table.names) if writes_absence else 0)
    for column in columns:
        if strays := _strays(column):
            raise InputError(
                _(
                    "Line %(line)s has “%(cell)s” under “%(name)s”, where a one-hot table has 0, "
                    "1 or a quantity. Mend the cell, or add %(option)s or --layout attributes.",
                    line=column.line_of(strays[0]),
                    cell=listed(strays[:1]),
                    name=column.name,
                    option=typed("--ignore", [column.name]),
                )
            )
    items = [(c, [c.name if _is_present(text) else "" for text in c.distinct[0]]) for c in columns]
    baskets = by_row(table, ids, options, "one-hot").gather_columns(items)
    notices = []
    if not (ids or writes_absence) and (np.diff(table.lines) > 1).any():
        notices.append(
            _("Blank rows are not baskets. To count an empty basket, put a 0 in its row.")
        )
    return Found(baskets, used_columns(table, ids, columns), notices)


def _parts(table: Table, options: ReadOptions) -> tuple[list[Column], list[Column]]:
    """The id columns and the item columns. A date or a ticket can be an item: its cells tell."""

    def is_label(column: Column) -> bool:
        counts_rows = not column.repeats and column.role in (Role.ROW, Role.BASKET)
        return not _has_only_marks(column) or (
            counts_rows and column.index == 0 and column.codes.all()
        )

    labels = [column for column in named_ids(table) if is_label(column)]
    first = table.columns[0]
    if (
        not labels
        and not first.repeats
        and not _has_only_marks(first)
        and first.role is not Role.TRAIT
    ):
        counts_rows = first.head == [str(n + 1) for n in range(len(first.head))] and len(table) > 3
        labels = [first] if counts_rows or _names_rows(first) else []
    ids = chosen_ids(table, options) or labels[:1]
    totals = [column for column in table.having(Role.AMOUNT) if not _has_only_marks(column)]
    aside = {*ids, *labels, *totals}
    return ids, [
        c for c in table.columns if c not in aside and (c.heading or (c.values and not table.names))
    ]


def _names_rows(column: Column) -> bool:
    """Whether a column of distinct cells is labels or large numbers, and so not quantities."""
    head = column.head
    if len(head) < len(column.table.head):
        return False
    return (
        len(_strays(column)) == len(column.values)
        or not column.table.names
        or (all(c.isdigit() and int(c) >= 100 for c in head) and head == sorted(head))
    )


def _is_present(text: str) -> bool:
    if text.casefold() in cells.BLANKS:
        return False
    return not cells.is_number(text) or bool(text.lower().partition("e")[0].strip("0.,+"))


def _has_only_marks(column: Column) -> bool:
    return all(map(cells.is_mark, column.values))


def _strays(column: Column) -> list[str]:
    """The texts of a column that are neither a mark nor a quantity."""
    return [
        text
        for text in column.values
        if not (cells.is_mark(text) or (cells.is_number(text) and text[0] != "-"))
    ]


def _are_slips(column: Column, strays: list[str]) -> bool:
    texts, inverse = column.distinct
    marks = np.array([text in ("0", "1") or text.casefold() in ("true", "false") for text in texts])
    return len(strays) < 3 and 3 * int(marks[inverse].sum()) >= 2 * len(inverse)


def _are_quantities(table: Table, columns: list[Column]) -> bool:
    """Whether numbers say how many were bought. Such a table has many zeros, and small numbers."""
    if any(is_item_column(column) or not column.heading for column in columns) and not any(
        "0" in c.values for c in columns
    ):
        return False
    if any(column.role is Role.AMOUNT for column in table.columns) and len(columns) == 1:
        return False
    counted = [column for column in columns if not _has_only_marks(column)]
    always = [column for column in counted if all(map(_is_present, column.distinct[0]))]
    if any(column.role is Role.TRAIT for column in counted):
        return False
    absent = sum(not _is_present(text) for column in columns for text in column.distinct[0])
    small = all(len(text) == 1 for column in always for text in column.values)
    if not absent and (len(columns) < 2 or not small):
        return False
    zeros = sum(
        int(np.count_nonzero(~np.array(list(map(_is_present, c.distinct[0])))[c.distinct[1]]))
        for c in counted
    )
    sparse = 5 * zeros >= len(counted) * len(table)
    if (sparse and not always) or (absent and small and len(table) < _FEW):
        return True
    if not small:
        return False
    raise _ticks_or_values(counted)


def _ticks_or_values(columns: list[Column]) -> AmbiguityError:
    column = next(column for column in columns if column.values)
    return AmbiguityError(
        _("The cells could say which items a basket has, or be the values of attributes."),
        {
            "--layout one-hot": _("an item looks like “%(item)s”", item=column.name),
            "--layout attributes": _(
                "an item looks like “%(item)s”", item=f"{column.name}={column.values[0]}"
            ),
        },
    )


def _is_bare_matrix(table: Table) -> bool:
    """Whether a table with no header is all 0 and 1, beside any id."""
    if len(table.columns) < 3 or len(set(map(len, table.head))) > 1:
        return False
    digits = {cell.casefold() for row in table.head for cell in row[1:]}
    first = table.columns[0]
    return digits in ({"0", "1"}, {"true", "false"}) and (
        _has_only_marks(first) or not first.repeats
    )


def _require_baskets_in_rows(ids: list[Column]) -> None:
    if (
        ids
        and ids[0].role is Role.ITEM
        and all(vocabulary.numbers_baskets(cells.stem(name)) for name in ids[0].table.names[1:])
    ):
        raise InputError(
            _("The baskets run down the columns. Transpose the table, so that each is a row.")
        )
