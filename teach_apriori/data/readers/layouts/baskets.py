"""One basket a row: an item in each cell, or all of them in one cell."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from teach_apriori.data.readers import cells, lists, vocabulary
from teach_apriori.data.readers.layouts.found import Found, used_columns
from teach_apriori.data.readers.layouts.ids import by_row, chosen_ids, named_ids
from teach_apriori.data.readers.options import AmbiguityError, ReadOptions, typed
from teach_apriori.data.readers.table import Column, Table
from teach_apriori.data.readers.vocabulary import Role
from teach_apriori.errors import InputError
from teach_apriori.locale import _

_PADDING = ("NA", "NaN", "nan", "NULL", "null", "None", "<NA>", "#N/A")


def fits(table: Table, options: ReadOptions) -> bool:
    """Any table can be read in this way."""
    if len(table.columns) == 1 and not table.plain:
        _require_no_paragraphs(table)
    return True


def read(table: Table, options: ReadOptions) -> Found:
    """The baskets."""
    named = named_ids(table)[:1] if len(table.columns) > 1 else []
    return read_rows(table, chosen_ids(table, options) or named, options)


def read_rows(table: Table, ids: Sequence[Column], options: ReadOptions) -> Found:
    """The baskets of a table that has one a row, beside any ids."""
    columns = _item_columns(table, ids, options)
    if not columns:
        raise InputError(_("There is no column of items beside the id."))
    notices: list[str] = []
    if len(columns) == 1 and not (table.exact and not table.names):
        items = lists.split_column(columns[0], options)
    else:
        items = table.without(set(table.columns).difference(columns))
        items, notices = _without_padding(items)
        if not table.exact and (table.layout != "baskets" or options.split):
            items = _split_further(items, options)
    grouping = by_row(table, ids, options, "id-items")
    baskets = grouping.gather(items.texts, items.codes, items.owners)
    if len(baskets) > 1 and np.diff(baskets.offsets).max() == 1:
        notices.append(_("No basket has more than one item, so there can be no rules."))
    return Found(baskets, used_columns(table, ids, columns), notices)


def _item_columns(table: Table, ids: Sequence[Column], options: ReadOptions) -> list[Column]:
    """The columns that hold items. A list with no quotes around it runs on past the header."""
    beyond = table.columns[len(table.names) :]
    if options.item_column:
        chosen = table.column(options.item_column)
        return [chosen, *beyond] if chosen.index == len(table.names) - 1 else [chosen]
    columns = [column for column in table.columns if column not in ids]
    if len(columns) > 1 and table.layout != "baskets" and _counts_the_rest(columns, options):
        columns = columns[1:]
    if not table.names:
        return columns
    named = list(filter(is_item_column, columns))
    if any(cells.serial(column.heading) for column in named):
        # Beside Item 1 … Item n, a column of numbers called “Items” counts them.
        named = [c for c in named if cells.serial(c.heading) or not all(map(str.isdigit, c.values))]
    if named:
        if not ids:
            _require_no_weights(table, columns)
        return [c for c in columns if c in named or (not c.heading and c.index > named[0].index)]
    aside = (*vocabulary.ID_ROLES, Role.AMOUNT)
    free = [column for column in columns if column.role not in aside]
    return free if free or ids else columns


def is_item_column(column: Column) -> bool:
    """Whether a column is named Items, or is one of Item 1 … Item n."""
    stem = cells.stem(column.heading)
    return column.role is Role.ITEM or (stem is not None and vocabulary.numbers_columns(stem))


def is_count(column: Column, others: Sequence[Column]) -> bool:
    """Whether a column says how many of some others are filled, in each of the first rows."""
    places = [other.index for other in others]
    rows = column.table.head
    counts = [str(sum(i < len(row) and row[i] != "" for i in places)) for row in rows]
    return column.head == counts


def _counts_the_rest(columns: Sequence[Column], options: ReadOptions) -> bool:
    """Whether the first of the columns is a count of the others, and so no item."""
    first, table = columns[0], columns[0].table
    if table.plain or cells.serial(first.heading) or not is_count(first, columns[1:]):
        return False
    if first.heading or not all(map(str.isdigit, columns[1].head)):
        return True
    if len(first.values) > 1 and len(table) > 2 and not options.layout:
        raise AmbiguityError(
            _("The first number on each row could be an item, or the count of the items after it."),
            {f"--ignore {first.name}": _("it is a count"), "--layout baskets": _("it is an item")},
        )
    return False


def _require_no_weights(table: Table, columns: Sequence[Column]) -> None:
    """With no id, a column such as Frequency may say that a row stands for several baskets."""
    for column in columns:
        if vocabulary.is_weight(column.heading) and column.values != ["1"]:
            raise InputError(
                _(
                    "The column “%(name)s” may say how often each basket occurs. Write a basket "
                    "once for each time, or add %(option)s to count each row once.",
                    name=column.name,
                    option=typed("--ignore", [column.name]),
                )
            )


def _without_padding(table: Table) -> tuple[Table, list[str]]:
    """Blank the NA or NaN that R and pandas pad rows with, and the marks of an empty basket."""
    padding = [text for text in table.texts if lists.is_empty_list(text)]
    notices = []
    if len(table.columns) > 1 and (table.sizes == len(table.columns)).all():
        for text in set(_PADDING).intersection(table.columns[-1].values):
            found = table.codes == table.texts.index(text)
            followed = found[:-1] & (table.codes[1:] > 0) & ~found[1:] & (table.places[1:] > 0)
            if not followed.any():
                padding.append(text)
                notices.append(_("“%(text)s” at the end of a row was read as a blank.", text=text))
    if padding:
        table = replace(table, texts=["" if text in padding else text for text in table.texts])
    return table, notices


def _split_further(table: Table, options: ReadOptions) -> Table:
    """Part the cells that hold several items, where a row mixes its separators."""
    separator = table.separator
    if options.split:
        return lists.split_cells(table, lists.chosen_splitter(options.split))
    if separator is None or options.separator:
        return table
    if any(lists.unify(text, separator) != text for text in table.texts if not text.isascii()):
        return lists.split_cells(table, lambda cell: _split_at_lookalikes(cell, separator))
    _require_no_joined_items(table, separator)
    return table


def _split_at_lookalikes(cell: str, separator: str) -> list[str]:
    """A cell with the separator itself in it was quoted, and so is one name."""
    return [cell] if separator in cell else lists.unify(cell, separator).split(separator)


def _require_no_joined_items(table: Table, separator: str) -> None:
    """Ask about a row that is one cell, made of items that other rows keep apart."""
    alone = np.repeat(table.sizes == 1, table.lengths)
    beside = np.bincount(table.codes[~alone], minlength=len(table.texts)) > 0
    lone = np.unique(table.codes[alone])
    items = {table.texts[code].casefold() for code in np.flatnonzero(beside).tolist()}
    for code in lone[~beside[lone]].tolist():
        text = table.texts[code]
        for mark in (lists.SEPARATORS + " ").replace(separator, ""):
            parts = [part.strip() in items for part in text.casefold().split(mark)]
            if len(parts) > 1 and (all(parts) or (mark != " " and any(parts))):
                raise lists.doubt_about(text, mark)


def _require_no_paragraphs(table: Table) -> None:
    """Refuse one item a line, where blank lines seem to part the baskets."""
    gaps = np.diff(table.lines) > 1
    column = table.columns[0]
    single = not any(" " in cell for cell in column.head) and not lists.share_of_lists(column.head)
    if single and gaps.sum() > 1 and not gaps.all() and column.repeats:
        raise InputError(
            _(
                "Each line has one item, in groups between blank lines. If each group is a basket, "
                "write it on one line. If each line is a basket, add --layout baskets."
            )
        )
