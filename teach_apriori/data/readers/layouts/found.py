"""What a layout hands back, and the steps that all layouts share in making it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from teach_apriori.data.baskets import Baskets, Ints
from teach_apriori.data.readers.cells import shared_stem
from teach_apriori.data.readers.options import AmbiguityError
from teach_apriori.data.readers.table import Column, Table, numbered, renumber
from teach_apriori.data.readers.vocabulary import numbers_baskets
from teach_apriori.data.readers.wording import listed
from teach_apriori.errors import InputError
from teach_apriori.locale import _


@dataclass(frozen=True)
class Found:
    """Baskets, with the columns that they came from and anything else to tell the user."""

    baskets: Baskets
    details: Sequence[str] = ()
    notices: Sequence[str] = ()


@dataclass(frozen=True)
class Grouping:
    """Which basket each row belongs to."""

    basket_of: Ints  # (rows,)
    ids: tuple[str, ...] | None = None

    def __len__(self) -> int:
        return int(self.basket_of.max()) + 1

    def gather(self, names: Sequence[str], codes: Ints, rows: Ints) -> Baskets:
        """Baskets from entries: `codes` index `names`, and `rows` say where each was found.

        A blank name is no item, and equal names are one item.
        """
        used, codes = renumber(codes)
        items, merged = numbered(["", *map(names.__getitem__, used.tolist())])
        codes, owners = merged[1:][codes], self.basket_of[rows]
        if not codes.all():
            codes, owners = codes[codes > 0], owners[codes > 0]
        if (owners[1:] < owners[:-1]).any():
            codes = codes[np.argsort(owners, kind="stable")]
        used, codes = renumber(codes)
        offsets = np.concatenate([[0], np.cumsum(np.bincount(owners, minlength=len(self)))])
        return Baskets(tuple(map(items.__getitem__, used.tolist())), codes, offsets, self.ids)

    def gather_columns(self, columns: Iterable[tuple[Column, Sequence[str]]]) -> Baskets:
        """Baskets from columns, each with the item that each of its distinct texts stands for."""
        names: list[str] = []
        codes, rows = [np.zeros(0, np.int32)], [np.zeros(0, np.intp)]
        for column, items in columns:
            inverse = column.distinct[1]
            filled = np.flatnonzero(np.array(list(map(bool, items)))[inverse])
            codes.append(inverse[filled].astype(np.int32) + len(names))
            rows.append(filled)
            names += items
        return self.gather(names, np.concatenate(codes), np.concatenate(rows))


def used_columns(table: Table, ids: Sequence[Column], items: Sequence[Column]) -> list[str]:
    """For the summary: where the ids and the items are, and which columns were left out."""
    if table.names == ("id", "items"):
        return []  # the layout says as much
    details = [_("id: %(names)s", names=" + ".join(column.name for column in ids))] if ids else []
    if headings := [column.heading for column in items if column.heading]:
        shown = headings if len(headings) < 5 else [f"{headings[0]} … {headings[-1]}"]
        details.append(_("items: %(names)s", names=listed(shown)))
    used = {column.index for column in (*ids, *items)}
    if unused := [c.name for c in table.columns if c.index not in used and c.values]:
        details.append(_("left out: %(names)s", names=listed(unused)))
    return details


def which_item_looks_right(doubt: str, layout: str, item: str, column: Column) -> AmbiguityError:
    """The question whether a table has some other layout, or is one of attributes."""
    examples = {layout: item, "attributes": f"{column.name}={column.values[0]}"}
    return AmbiguityError(
        doubt,
        {
            f"--layout {name}": _("an item looks like “%(item)s”", item=example)
            for name, example in examples.items()
        },
    )


def columns_unknown(table: Table, long_form: str | None = None) -> AmbiguityError:
    """The question about a table that has no header, yet whose columns seem to have meanings."""
    choices = {
        "--layout attributes --no-header": _("each column is an attribute"),
        "--layout baskets": _("every cell is an item"),
    }
    if long_form:
        choices = {long_form: _("one item a row; the columns are numbered from 1"), **choices}
    doubt = _(
        "These rows are unlike baskets, and no header says what their columns are: %(cells)s",
        cells=listed(table.head[0]),
    )
    return AmbiguityError(doubt, choices)


def require_baskets_in_rows(columns: Sequence[Column]) -> None:
    """Refuse a table whose columns are T1, T2 and so on."""
    if len(columns) > 1 and numbers_baskets(shared_stem(column.heading for column in columns)):
        raise InputError(
            _("The baskets run down the columns. Transpose the table, so that each is a row.")
        )


def require_full_rows(table: Table, least: int) -> None:
    """Refuse a row that has cells past the header, or fewer cells than `least`."""
    astray = table.lengths < least
    width = len(table.names)
    if width and (beyond := table.columns[width:]):
        astray |= np.any([column.codes > 0 for column in beyond], axis=0)
    if astray.any():
        position = int(np.argmax(astray))
        raise InputError(
            _(
                "Line %(line)s does not fit the table's %(width)s columns: it has %(cells)s. "
                "Quote any cell that has the separator in it, "
                "and check that the file is not cut short.",
                line=table.lines[position],
                width=width or len(table.columns),
                cells=table.lengths[position],
            )
        )
