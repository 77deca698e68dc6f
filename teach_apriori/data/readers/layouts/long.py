"""Long form: one item a row, beside its basket's id. A till's export has other columns too."""

from collections.abc import Sequence

import numpy as np

from teach_apriori.data.baskets import Ints
from teach_apriori.data.readers import cells, lists, vocabulary
from teach_apriori.data.readers.document import SAMPLE
from teach_apriori.data.readers.layouts.baskets import is_item_column
from teach_apriori.data.readers.layouts.first_column import starts_with_id
from teach_apriori.data.readers.layouts.found import (
    Found,
    columns_unknown,
    require_full_rows,
    used_columns,
    which_item_looks_right,
)
from teach_apriori.data.readers.layouts.ids import by_id, chosen_ids, named_ids, which_id
from teach_apriori.data.readers.options import AmbiguityError, ReadOptions, typed
from teach_apriori.data.readers.table import Column, Table, numbered
from teach_apriori.data.readers.vocabulary import Role
from teach_apriori.data.readers.wording import listed
from teach_apriori.errors import InputError
from teach_apriori.locale import N_, _, ngettext


def fits(table: Table, options: ReadOptions) -> bool:
    """Whether an id recurs beside a column that has one item in each cell."""
    if len(table.columns) < 2 or (options.bins and not options.item_column):
        return False
    if not (table.names or options.item_column):
        return _fits_without_header(table, options)
    items = _item_candidates(table, options)
    ids = chosen_ids(table, options) or [ids[0] for ids in _id_candidates(table, items)]
    if not items or not any(column.repeats for column in ids) or _has_rows_of_items(table):
        return False
    if options.item_column or items[0].role is Role.ITEM:
        return not _holds_lists(items[0], options)
    # With no column named for the items, this is a table of attributes unless the id is a sure
    # one, or only one column is left for the items.
    if options.id_columns or any(column.role is Role.BASKET for column in ids):
        return len(items) > 1 or not _holds_lists(items[0], options)
    rest = [c for c in table.columns if c not in ids and c.role not in (Role.AMOUNT, Role.WHEN)]
    if rest != items[:1] or rest[0].role is not None or _holds_lists(rest[0], options):
        return False
    return ids[0].role is not None or _groups_rows(ids[0], rest[0])


def _groups_rows(key: Column, item: Column) -> bool:
    """Whether numbers under an unknown name are ids, which come in runs, or an attribute."""
    pairs = list(zip(key.codes[:SAMPLE].tolist(), item.codes[:SAMPLE].tolist(), strict=True))
    if 3 * len(set(pairs)) <= 2 * len(pairs):
        return False
    if key.comes_in_runs:
        return True
    doubt = _("“%(name)s” could be an id or an attribute.", name=key.name)
    raise which_item_looks_right(doubt, "long", item.values[0], item)


def read(table: Table, options: ReadOptions) -> Found:
    """The baskets, in the order in which their ids first occur."""
    item = _which_item(_item_candidates(table, options) or table.columns[-1:])
    ids = chosen_ids(table, options)
    ids = ids or which_id(_id_candidates(table, [item]) or [table.columns[:1]])
    if item in ids:
        raise InputError(_("The long form needs two columns: an id and an item."))
    if len(table.columns) > 2:
        require_full_rows(table, max(column.index for column in (*ids, item)) + 1)
    rows, notices = _purchases(table)
    baskets = by_id(ids).gather(table.texts, item.codes[rows], rows)
    return Found(baskets, used_columns(table, ids, [item]), notices)


def _fits_without_header(table: Table, options: ReadOptions) -> bool:
    first, second, *rest = table.columns
    if table.plain:
        return False
    _require_no_measurements(table)
    if rest or not first.repeats:
        return False
    has_id = bool(options.id_columns) or starts_with_id(table, "long")
    return has_id and not _holds_lists(second, options)


def _require_no_measurements(table: Table) -> None:
    """Dates, prices or quantities in columns of their own are no items: ask what is what."""
    if len(table) < 2 or len(set(map(len, table.head))) > 1:
        return
    if len(table.columns) == 2 and cells.shared_stem(table.columns[0].head) is not None:
        return  # an id, and a list such as 1,5
    worded = [column for column in table.columns if _is_worded(column)]
    measured = [column for column in table.columns[1:] if column.head and column not in worded]
    beside_words = any(column.index > 0 for column in worded)
    whole = all(cells.serial(cell) for column in measured for cell in column.head)
    if measured and (beside_words or not whole):
        numbers = [c for c in table.columns if all(map(cells.serial, c.head))] or table.columns
        item = (worded or table.columns)[-1]
        columns = f"--id-column {numbers[0].number} --item-column {item.number}"
        raise columns_unknown(table, columns)


def _is_worded(column: Column) -> bool:
    return not all(cells.is_number(cell) or cells.is_date(cell) for cell in column.head)


def _has_rows_of_items(table: Table) -> bool:
    """Whether items are in columns Item 1 … Item n, or often run on past the header."""
    named, beyond = table.columns[: len(table.names)], table.columns[len(table.names) :]
    if any(cells.serial(column.heading) and is_item_column(column) for column in named):
        return True
    runs_on = bool(named and beyond) and 4 * int(np.count_nonzero(beyond[0].codes)) >= len(table)
    return runs_on and named[-1].role in (Role.ITEM, None)


def _holds_lists(column: Column, options: ReadOptions) -> bool:
    """Whether cells are lists of items, and not names such as “Milk, whole”."""
    head = column.head
    if options.split:
        return options.split != "none"
    if lists.are_bracketed(head):
        return True
    if not lists.holds_lists(head):
        return False
    if vocabulary.is_plural(column.heading):
        return True
    separator = lists.commonest_separator(head) or ","
    several = [cell for cell in head if separator in cell]
    parts = {part.strip() for cell in several for part in cell.split(separator)}
    if not parts.isdisjoint(head) or lists.parts_are_items(head, separator):
        raise lists.doubt_about(several[0], separator)
    return False


def _item_candidates(table: Table, options: ReadOptions) -> list[Column]:
    """The columns that could hold the items."""
    if options.item_column:
        return [table.column(options.item_column)]
    ids = chosen_ids(table, options)
    columns = [column for column in table.columns if column not in ids and column.values]
    if named := [column for column in columns if column.role is Role.ITEM]:
        return named
    # A name beside an order number is the item's, and otherwise the buyer's.
    names = ["name"] * bool(ids or table.having(Role.BASKET))
    free = [c for c in columns if c.role in (None, Role.TRAIT) or c.heading.casefold() in names]
    if not (ids or named_ids(table)):
        free = free[1:]
    return list(filter(_is_worded, free)) or free


def _which_item(columns: Sequence[Column]) -> Column:
    """The item column: a name sooner than a code, if the two always go together."""
    if all(np.array_equal(c.distinct[1], columns[0].distinct[1]) for c in columns):
        coded = [c for c in columns if all(map(cells.has_digit, c.head))]
        if len(columns) - len(coded) < 2 or all(c.role is Role.ITEM for c in columns):
            return next((column for column in columns if column not in coded), columns[0])
    choices = {
        typed("--item-column", [column.name]): ngettext(
            "%(n)s item, such as %(names)s",
            "%(n)s items, such as %(names)s",
            len(column.values),
            names=listed(column.values[:2]),
        )
        for column in columns
    }
    raise AmbiguityError(_("More than one column could hold the items."), choices)


def _id_candidates(table: Table, items: Sequence[Column]) -> list[list[Column]]:
    """The columns, alone or together, that could say which rows make a basket."""

    def having(role: Role | None) -> list[Column]:
        return [c for c in table.columns if c.role is role and c not in items and c.values]

    who, when = having(Role.WHO), having(Role.WHEN)
    numbers = having(Role.BASKET) or [c for c in having(Role.ROW) if c.repeats and c.heading]
    if not (numbers or who):
        # A name that is not known: go by the cells, which recur and look like ids.
        unknown = [c for c in having(None) if c.repeats and not cells.are_marks(c.values)]
        pair = len(table.columns) == 2 and any(item.role is Role.ITEM for item in items)
        numbers = [c for c in unknown if pair or cells.shared_stem(c.head) is not None]
    if numbers:
        numbers = [column for column in numbers if column.repeats] or numbers
        restarts = [column for column in when + who if _restarts(numbers[0], column)]
        return [[column] for column in numbers] + [[numbers[0], *restarts]] * bool(restarts)
    candidates = [who + when, *([column] for column in who if when or len(who) > 1)]
    return [ids for ids in candidates if ids]


def _restarts(number: Column, other: Column) -> bool:
    """Whether a number is used on several days, or in several shops, as tills often do."""
    texts, values = other.distinct
    if other.role is Role.WHEN:
        values = numbered(map(cells.day_of, texts))[1][values]
    baskets = number.distinct[1]
    value_of_basket = np.zeros(len(baskets), np.int32)
    value_of_basket[baskets] = values
    return bool(other.codes.all() and (value_of_basket[baskets] != values).any())


def _purchases(table: Table) -> tuple[Ints, list[str]]:
    """The rows whose quantity is not 0, and notices about odd quantities."""
    column = next((c for c in table.columns if vocabulary.is_quantity(c.heading)), None)
    if column is None:
        return np.arange(len(table)), []
    texts, inverse = column.distinct
    zero = np.array([text == "0" for text in texts])[inverse]
    negative = np.array([text.startswith("-") and cells.is_number(text) for text in texts])[inverse]
    odd = {
        N_("Rows with a quantity of 0 add no item. The first is line %(line)s."): zero,
        N_(
            "Rows with a negative quantity count like any other. If they are returns, delete "
            "them. The first is line %(line)s."
        ): negative,
    }
    notices = [_(notice, line=table.lines[rows][0]) for notice, rows in odd.items() if rows.any()]
    return np.flatnonzero(~zero), notices
