"""Layouts turn a table into baskets."""

from collections.abc import Callable
from dataclasses import dataclass

from teach_apriori.data.readers.layouts import attributes, baskets, id_items, long, one_hot
from teach_apriori.data.readers.layouts.found import Found
from teach_apriori.data.readers.options import ReadOptions
from teach_apriori.data.readers.table import Table
from teach_apriori.errors import InputError, did_you_mean
from teach_apriori.locale import N_, _


@dataclass(frozen=True)
class Layout:
    """One way in which a table can hold baskets."""

    description: str
    fits: Callable[[Table, ReadOptions], bool]  # raises AmbiguityError where it cannot tell
    read: Callable[[Table, ReadOptions], Found]


# A table has the first layout that fits it.
LAYOUTS = {
    "one-hot": Layout(N_("one-hot, a column for each item"), one_hot.fits, one_hot.read),
    "long": Layout(N_("long form, one item a row"), long.fits, long.read),
    "attributes": Layout(N_("a table of attributes"), attributes.fits, attributes.read),
    "id-items": Layout(N_("an id and its items on each row"), id_items.fits, id_items.read),
    "baskets": Layout(N_("one basket a row"), baskets.fits, baskets.read),
}


def layout_of(table: Table, options: ReadOptions) -> Layout:
    """The layout that the user or the format names, or else the one that the data has."""
    name = options.layout or (None if options.item_column else table.layout)
    if name is None:
        return next(layout for layout in LAYOUTS.values() if layout.fits(table, options))
    if name not in LAYOUTS:
        message = _(
            "There is no layout “%(name)s”. The layouts are: %(names)s.",
            name=name,
            names=", ".join(LAYOUTS),
        )
        raise InputError(message + did_you_mean(name, LAYOUTS))
    return LAYOUTS[name]
