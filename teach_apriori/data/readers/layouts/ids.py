"""Which columns are ids, and which rows they put in one basket."""

from collections.abc import Sequence

import numpy as np

from teach_apriori.data.readers import cells, vocabulary
from teach_apriori.data.readers.layouts.found import Grouping
from teach_apriori.data.readers.options import AmbiguityError, ReadOptions, typed
from teach_apriori.data.readers.table import Column, Table, numbered, renumber
from teach_apriori.data.readers.vocabulary import Role
from teach_apriori.data.readers.wording import missing_id
from teach_apriori.locale import _, ngettext

_NO_ID = {"", "-", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null"}
_NO_ID |= {"#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"}  # what a broken formula leaves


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
        _require_ids(column)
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
    # A customer or a day may be unknown or have several baskets, and pandas' index may repeat.
    loose = column.role in (Role.WHO, Role.WHEN) or cells.is_date(texts[0])
    if not loose:
        _require_ids(column)
    if len(column.values) == len(table):
        return Grouping(rows, tuple(texts))
    if loose or options.layout or (table.names and not column.heading):
        return Grouping(rows)
    again = int(np.argmax(inverse != rows))
    doubt = _(
        "The id “%(id)s” is on line %(line)s and on an earlier line.",
        id=texts[inverse[again]],
        line=table.lines[again],
    )
    choices = {
        typed("--id-column", [column.name]): _("rows with the same id are one basket"),
        f"--layout {layout}": _("each row is a basket"),
    }
    raise AmbiguityError(doubt, choices)


def _require_ids(column: Column) -> None:
    if blanks := _NO_ID.intersection(column.distinct[0]):
        raise missing_id(min(map(column.line_of, blanks)))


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
