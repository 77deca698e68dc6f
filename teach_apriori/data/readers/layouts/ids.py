"""Which columns are ids, and which rows they put in one basket."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from teach_apriori.data.readers import cells, lists, vocabulary
from teach_apriori.data.readers.layouts.found import Grouping
from teach_apriori.data.readers.options import AmbiguityError, ReadOptions, typed
from teach_apriori.data.readers.table import Column, Table, listed, missing_id, numbered, renumber
from teach_apriori.data.readers.vocabulary import Role
from teach_apriori.locale import _, ngettext

_NAMES_THAT_PROVE = 5  # fewer baskets may each start with an item of their own by chance


def chosen_ids(table: Table, options: ReadOptions) -> list[Column]:
    """The id columns that the user names."""
    return [table.column(name) for name in options.id_columns]


def named_ids(table: Table) -> list[Column]:
    """The columns that the header calls ids, from the surest to the least sure."""
    named = [column for role in vocabulary.ID_ROLES for column in table.having(role)]
    return [column for column in named if column.values]


def by_id(columns: Sequence[Column]) -> Grouping:
    """Rows that agree in all of these columns are one basket."""
    table = columns[0].table
    key = np.zeros(len(table), np.int64)
    for column in columns:
        if not column.codes.all():
            raise missing_id(column.line_of(""))
        texts, inverse = column.distinct
        if len(set(map(str.casefold, texts))) < len(texts) and all(map(cells.serial, texts)):
            inverse = numbered(map(str.casefold, texts))[1][inverse]
        key = key * len(texts) + inverse
        if column is not columns[0]:
            key = np.unique(key, return_inverse=True)[1]
    basket_of = renumber(key)[1]
    firsts = np.unique(basket_of, return_index=True)[1]
    parts = [map(table.texts.__getitem__, column.codes[firsts].tolist()) for column in columns]
    return Grouping(basket_of, tuple(map(" ".join, zip(*parts, strict=True))))


def by_row(table: Table, ids: Sequence[Column], options: ReadOptions, layout: str) -> Grouping:
    """Each row is a basket, unless the user has named an id that joins rows."""
    rows = np.arange(len(table), dtype=np.int32)
    if options.id_columns:
        return by_id(ids)
    if not ids:
        return Grouping(rows)
    column = ids[0]
    texts, inverse = column.distinct
    if "" in texts:
        if column.role in (Role.WHO, Role.WHEN):
            return Grouping(rows)
        raise missing_id(column.line_of(""))
    if (column.repeats and column.role not in (Role.WHO, Role.WHEN) and column.heading != "") or (
        column.repeats and not table.names and not cells.is_date(texts[0])
    ):
        if not options.layout:
            again = int(np.argmax(inverse != rows))
            raise AmbiguityError(
                _(
                    "The id “%(id)s” is on line %(line)s and on an earlier line.",
                    id=texts[inverse[again]],
                    line=table.lines[again],
                ),
                {
                    typed("--id-column", [column.name]): _("rows with the same id are one basket"),
                    f"--layout {layout}": _("each row is a basket"),
                },
            )
    return Grouping(rows, None if column.repeats else tuple(texts))


def which_id(candidates: Sequence[Sequence[Column]]) -> list[Column]:
    """The id, where each of several could be it: any of them, if all make the same baskets."""
    if len(candidates) > 1:
        usable = [ids for ids in candidates if all(c.codes.all() for c in ids)] or candidates
        groupings = [by_id(ids) for ids in usable]
        if not all(np.array_equal(g.basket_of, groupings[0].basket_of) for g in groupings):
            raise AmbiguityError(
                _("More than one column could say which rows make a basket."),
                {
                    typed("--id-column", (column.name for column in ids)): ngettext(
                        "%(n)s basket", "%(n)s baskets", len(grouping)
                    )
                    for ids, grouping in zip(usable, groupings, strict=True)
                },
            )
    return list(candidates[0])


def starts_with_id(table: Table, layout: str) -> bool:
    """Whether the first column of a table with no header holds ids. `layout` is the one if so.

    Ids are all of one make, which the items do not share, and they never turn up as items.
    """
    if len(table.columns) < 2 or table.layout == "baskets":
        return False
    first = table.columns[0]
    heads = first.head
    others = {cell for row in table.head for cell in row[1:] if cell}
    stems = {cells.stem(cell) for cell in heads}
    stem = stems.pop() if len(stems) == 1 else None
    alike = stem is not None and any(cells.stem(cell) == stem for cell in others)
    if stem is not None and vocabulary.numbers_baskets(stem) and not alike:
        return True
    if table.plain or not heads:
        return False
    if all(map(cells.is_date, heads)):
        return True
    if stem is None:
        sure, likely = _are_labels(table, first, others)
    else:
        sure, likely = _are_numbers(table, first, others, alike)
    if likely and not sure:
        raise AmbiguityError(
            _("The first column could hold ids or items: %(cells)s", cells=listed(heads)),
            {f"--layout {layout}": _("they are ids"), "--layout baskets": _("they are items")},
        )
    return sure


def _stays_first(table: Table, first: Column) -> bool:
    """Whether no text of the first column occurs in another."""
    counts = np.bincount(table.codes, minlength=len(table.texts))
    return int(counts[np.unique(first.codes[first.codes > 0])].sum()) == np.count_nonzero(
        first.codes
    )


def _are_labels(table: Table, first: Column, others: set[str]) -> tuple[bool, bool]:
    """Whether names such as Ann or 7F3A are surely ids, and whether they may be."""
    if len(table) < 2 or not others.isdisjoint(first.head) or not _stays_first(table, first):
        return False, False
    pairs = len(table.columns) == 2
    if pairs and not lists.share_of_lists(first.head):
        beside = table.columns[1].head
        if lists.share_of_lists(beside) >= 0.5 or lists.are_bracketed(beside):
            return True, True
    numbered_ = all(any(map(str.isdigit, cell)) for cell in first.head)
    worded = not any(any(map(str.isdigit, cell)) for cell in others)
    if numbered_ and worded and (pairs or not first.repeats):
        return len(first.values) > 2, True
    recurring = 3 * len(others) <= 2 * sum(len(row) - 1 for row in table.head)
    return False, not first.repeats and recurring and len(table) >= _NAMES_THAT_PROVE


def _are_numbers(table: Table, first: Column, others: set[str], alike: bool) -> tuple[bool, bool]:
    """Whether cells such as 1, 2, 3 or A1, A2 are surely ids, and whether they may be."""
    pairs = len(table.columns) == 2
    plain_numbers = first.head[0].isdigit()
    if pairs and lists.share_of_lists(table.columns[1].head) >= 0.5:
        return True, True
    if 2 * sum(cells.serial(cell) is not None for cell in others) <= len(others):
        # Among words, or among letters.
        return len(table) > 1 or not alike, len(table) > 1
    if not alike and plain_numbers:
        return True, True
    if len(table) < 3 or (first.repeats and not pairs):
        return False, False
    numbers = [parts[1] for parts in map(cells.serial, first.head) if parts]
    steps = {after - before for before, after in pairwise(numbers)} - {0}
    if not steps or min(steps) < 0:
        return False, False
    if _stays_first(table, first):
        return False, len(steps) == 1 or len(table) >= _NAMES_THAT_PROVE
    # Baskets are often written in order, so that their first items rise as ids do.
    rows = ([parts[1] for parts in map(cells.serial, row) if parts] for row in table.head)
    return False, len(steps) == 1 and not all(row == sorted(set(row)) for row in rows)
