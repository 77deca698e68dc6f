"""Tidy the items that were read: one spelling for each, and none that the user ignores."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from teach_apriori.data.baskets import Baskets
from teach_apriori.data.readers.cells import clean
from teach_apriori.data.readers.table import numbered
from teach_apriori.data.readers.wording import listed
from teach_apriori.errors import InputError, did_you_mean
from teach_apriori.locale import _


def merge_cases(baskets: Baskets) -> tuple[Baskets, list[str]]:
    """Baskets in which “Milk” and “milk.” are one item, under its commonest spelling."""
    keys, merged = numbered(item.casefold().rstrip(".。") or item for item in baskets.items)
    if len(keys) == len(baskets.items):
        return baskets, []
    spellings: defaultdict[int, list[str]] = defaultdict(list)
    for code in np.argsort(-np.bincount(baskets.codes), kind="stable").tolist():
        spellings[int(merged[code])].append(baskets.items[code])
    groups = [spellings[key] for key in range(len(keys))]
    notice = _(
        "Read as one item: %(items)s. Add --case-sensitive to keep them apart.",
        items=listed((" = ".join(group) for group in groups if len(group) > 1), most=20),
    )
    items = tuple(group[0] for group in groups)
    return replace(baskets, items=items, codes=merged[baskets.codes]), [notice]


def ignoring(baskets: Baskets, names: Iterable[str], columns: Sequence[str] = ()) -> Baskets:
    """The baskets without some items. A name that matches nothing is a mistake to report."""
    unwanted: list[str] = []
    for name in names:
        wanted = clean(name)
        found = [item for item in baskets.items if str(item) == wanted] or [
            item for item in baskets.items if str(item).casefold() == wanted.casefold()
        ]
        if not found:
            message = _("There is no item or column “%(name)s” to ignore.", name=name)
            repeat = " " + _("Give --ignore once for each name.")
            near = (
                repeat if "," in name else did_you_mean(name, [*map(str, baskets.items), *columns])
            )
            raise InputError(message + near)
        unwanted += found
    return baskets.without(unwanted) if unwanted else baskets
