"""Long form: one item a row, beside its basket's id. A till's export has other columns too."""

from collections.abc import Sequence

import numpy as np

from teach_apriori.data.readers import cells, lists, vocabulary
from teach_apriori.data.readers.layouts.baskets import is_count, is_item_column
from teach_apriori.data.readers.layouts.found import Found, require_full_rows, used_columns
from teach_apriori.data.readers.layouts.ids import (
    by_id,
    chosen_ids,
    named_ids,
    starts_with_id,
    which_id,
)
from teach_apriori.data.readers.options import AmbiguityError, ReadOptions, typed
from teach_apriori.data.readers.table import Column, Table, listed, numbered
from teach_apriori.data.readers.vocabulary import Role
from teach_apriori.errors import InputError
from teach_apriori.locale import _, ngettext


def fits(table: Table, options: ReadOptions) -> bool:
    """Whether an id recurs beside a column that has one item in each cell."""
    if len(table.columns) < 2:
        return False
    if not (table.names or options.item_column):
        return _fits_without_header(table, options)
    items = _item_candidates(table, options)
    ids = chosen_ids(table, options) or [ids[0] for ids in _id_candidates(table, items)]
    if not items or not any(column.repeats for column in ids):
        return False
    if any(cells.serial(column.heading) and is_item_column(column) for column in table.columns):
        return False
    if items[0].index == len(table.names) - 1 and _often_runs_on(table):
        return False
    if not (options.item_column or items[0].role is Role.ITEM or len(table.columns) == 2):
        # With no column named for items, only a recurring basket number makes this a till's export.
        return any(column.role is Role.BASKET for column in ids) and len(table.columns) == len(
            table.names
        )
    if len(table.columns) == 2 and Role.TRAIT in (column.role for column in table.columns):
        return bool(options.item_column)
    return not _holds_lists(items[0], options)


def read(table: Table, options: ReadOptions) -> Found:
    """The baskets, in the order in which their ids first occur."""
    item = _which_item(_item_candidates(table, options) or table.columns[-1:])
    ids = chosen_ids(table, options) or which_id(
        _id_candidates(table, [item]) or [table.columns[:1]]
    )
    if item in ids:
        raise InputError(_("The long form needs two columns: an id and an item."))
    require_full_rows(
        table, max(column.index for column in (*ids, item)) + (len(table.columns) > 2)
    )
    bought, notices = _bought(table)
    rows = np.flatnonzero(bought)
    baskets = by_id(ids).gather(table.texts, item.codes[rows], rows)
    return Found(baskets, used_columns(table, ids, [item]), notices)


def _fits_without_header(table: Table, options: ReadOptions) -> bool:
    first, second, *rest = table.columns
    if rest:
        _require_no_measurements(table)
        return False
    if table.plain or not first.repeats or (is_count(first, [second]) and len(table) < 2):
        return False
    return (bool(options.id_columns) or starts_with_id(table, "long")) and not _holds_lists(
        second, options
    )


def _require_no_measurements(table: Table) -> None:
    """Dates, prices or quantities in columns of their own are no items: ask what is what."""
    if table.plain or len(table) < 2 or len(set(map(len, table.head))) > 1:
        return
    numeric = [all(map(cells.is_number, column.head)) for column in table.columns]
    measured = any(numeric[1:]) and not all(numeric[1:]) and len(table) > 2
    dated = any(all(map(cells.is_date, column.head)) for column in table.columns[1:])
    if measured or dated:
        worded = [c.index + 1 for c in table.columns if _is_worded(c)] or [2]
        counted = [i for i, n in enumerate(numeric, 1) if n and i not in worded] or [1]
        raise AmbiguityError(
            _(
                "There is no header to say what the columns are: %(cells)s",
                cells=listed(table.head[0]),
            ),
            {
                f"--id-column {counted[0]} --item-column {worded[-1]}": _(
                    "one item a row, with the id and the item in the columns of these numbers"
                ),
                "--layout attributes --no-header": _("each column is an attribute"),
                "--layout baskets": _("every cell is an item"),
            },
        )


def _is_worded(column: Column) -> bool:
    return not all(cells.is_number(cell) or cells.is_date(cell) for cell in column.head)


def _often_runs_on(table: Table) -> bool:
    beyond = table.columns[len(table.names) :]
    return bool(beyond) and 4 * int(np.count_nonzero(beyond[0].codes)) >= len(table)


def _holds_lists(column: Column, options: ReadOptions) -> bool:
    """Whether cells are lists of items, and not names such as “Milk, whole”."""
    head = column.head
    if options.split:
        return options.split != "none"
    if lists.are_bracketed(head):
        return True
    if lists.share_of_lists(head) < 0.25:
        return False
    if vocabulary.is_plural(column.heading):
        return True
    separator = lists.commonest_separator(head) or ","
    example = next(cell for cell in head if separator in cell)
    parts = {part.strip() for cell in head if separator in cell for part in cell.split(separator)}
    if not parts.isdisjoint(head) or lists.parts_are_items(head, separator):
        raise lists.doubt_about(example, separator)
    return False


def _item_candidates(table: Table, options: ReadOptions) -> list[Column]:
    if options.item_column:
        return [table.column(options.item_column)]
    ids = chosen_ids(table, options)
    columns = [column for column in table.columns if column not in ids and column.values]
    if named := [column for column in columns if column.role is Role.ITEM]:
        return named
    unnamed = [c for c in columns if c.role in (None, Role.TRAIT) or c.heading.casefold() == "name"]
    if len(table.columns) == 2 and not (ids or named_ids(table)):
        return unnamed[1:]
    return [column for column in unnamed if _is_worded(column)] or unnamed


def _which_item(columns: Sequence[Column]) -> Column:
    """The item column: a name sooner than a code, if the two always go together."""
    if len(columns) == 1:
        return columns[0]
    if all(np.array_equal(c.distinct[1], columns[0].distinct[1]) for c in columns):
        return min(columns, key=lambda column: sum(map(cells.is_code, column.head)))
    raise AmbiguityError(
        _("More than one column could hold the items."),
        {
            typed("--item-column", [column.name]): ngettext(
                "%(n)s item, such as %(names)s",
                "%(n)s items, such as %(names)s",
                len(column.values),
                names=listed(column.values[:2]),
            )
            for column in columns
        },
    )


def _id_candidates(table: Table, items: Sequence[Column]) -> list[list[Column]]:
    """The columns, alone or together, that could say which rows make a basket."""

    def having(*roles: Role) -> list[Column]:
        return [column for column in table.having(*roles) if column not in items and column.values]

    numbers = having(Role.BASKET) or [c for c in having(Role.ROW) if c.repeats and c.heading]
    if numbers:
        numbers = [column for column in numbers if column.repeats] or numbers
        days = [day for day in having(Role.WHEN) if _spans_days(numbers[0], day)]
        return [[column] for column in numbers] + [[numbers[0], day] for day in days[:1]]
    who, when = having(Role.WHO)[:1], having(Role.WHEN)
    if who and when:
        return [who + when, who]
    others = [c for c in table.columns if c not in items and c.role is None and c.repeats]
    if not who and (len(table.columns) == 2 or all(c.role is Role.ITEM for c in items)):
        coded = [c for c in others if all(map(cells.serial, c.head))]
        if coded or (len(table.columns) == 2 and items and items[0].role is Role.ITEM):
            return [[column] for column in coded or others] + [when] * bool(when)
    return [who or when] if who or when else []


def _spans_days(number: Column, date: Column) -> bool:
    """Whether a number is used on several days, as when a till starts again from 1 each morning."""
    texts, inverse = date.distinct
    days = numbered(map(cells.day_of, texts))[1][inverse]
    day_of_basket = np.zeros(len(number.distinct[0]), np.int32)
    day_of_basket[number.distinct[1]] = days
    return bool(date.codes.all() and (day_of_basket[number.distinct[1]] != days).any())


def _bought(table: Table) -> tuple[np.ndarray, list[str]]:
    """(rows,) whether each row's quantity is other than 0, and notices about odd quantities."""
    column = next((c for c in table.columns if vocabulary.is_quantity(c.heading)), None)
    if column is None:
        return np.ones(len(table), bool), []
    texts, inverse = column.distinct
    zero = np.array([text == "0" for text in texts])[inverse]
    negative = np.array([text.startswith("-") and cells.is_number(text) for text in texts])[inverse]
    notices = []
    if zero.any():
        notices.append(
            _(
                "Rows with a quantity of 0 add no item. The first is line %(line)s.",
                line=table.lines[zero][0],
            )
        )
    if negative.any():
        notices.append(
            _(
                "Rows with a negative quantity count like any other. If they are returns, "
                "delete them. The first is line %(line)s.",
                line=table.lines[negative][0],
            )
        )
    return ~zero, notices
