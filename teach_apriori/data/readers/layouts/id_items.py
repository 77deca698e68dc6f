"""The textbook's table: an id, then the basket's items."""

from teach_apriori.data.readers import cells, lists
from teach_apriori.data.readers.layouts.baskets import is_count, read_rows
from teach_apriori.data.readers.layouts.first_column import starts_with_id
from teach_apriori.data.readers.layouts.found import Found
from teach_apriori.data.readers.layouts.ids import chosen_ids, named_ids
from teach_apriori.data.readers.options import ReadOptions
from teach_apriori.data.readers.table import Column, Table
from teach_apriori.errors import InputError
from teach_apriori.locale import _


def fits(table: Table, options: ReadOptions) -> bool:
    """Whether there is an id beside the items."""
    if options.id_columns or (named_ids(table) and len(table.columns) > 1):
        return True
    first, *rest = table.columns
    if is_count(first, rest) and (first.repeats or first.heading or first.head[:1] != ["1"]):
        return False
    if table.names:
        unnamed = first.role is None and cells.serial(first.heading) is None
        return unnamed and len(table.names) == 2 and len(first.values) == len(table)
    return starts_with_id(table, "id-items")


def read(table: Table, options: ReadOptions) -> Found:
    """The baskets, under their ids."""
    ids = chosen_ids(table, options) or named_ids(table)[:1] or table.columns[:1]
    _require_single_ids(ids[0])
    return read_rows(table, ids, options)


def _require_single_ids(column: Column) -> None:
    """Refuse the vertical form, which has the ids in lists."""
    if lists.share_of_lists(column.head) >= 0.5 and not column.repeats and column.index > 0:
        raise InputError(
            _(
                "The column “%(name)s” has several ids in a cell. "
                "Write the table the other way round: each id, then its items.",
                name=column.name,
            )
        )
