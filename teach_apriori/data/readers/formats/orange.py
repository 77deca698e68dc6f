"""Orange's tab files, whose header has a line of names, one of types and one of flags."""

from dataclasses import replace

from teach_apriori.data.readers.document import Document
from teach_apriori.data.readers.table import Table
from teach_apriori.locale import _

_CONTINUOUS = {"c", "continuous"}
_TYPES = _CONTINUOUS | {"d", "discrete", "s", "string", "text", "t", "time"}
_NOT_ATTRIBUTES = {"i", "ignore", "m", "meta", "w", "weight"}
_FLAGS = _NOT_ATTRIBUTES | {"c", "class"}


def read(document: Document) -> Table | None:
    """The attributes, without the columns that the file flags as no part of the data."""
    if len(document.lines) < 4 or "\t" not in document.lines[0]:
        return None
    names, types, flags = ([c.strip() for c in line.split("\t")] for line in document.lines[:3])
    # A discrete type may be written as the list of its values.
    typed = all(kind in _TYPES or " " in kind for kind in filter(None, types))
    flagged = all(word in _FLAGS or "=" in word for word in " ".join(flags).split())
    sure = document.name.lower().endswith(".tab") or not any(len(name) == 1 for name in names)
    if not (typed and flagged and sure and _TYPES.intersection(types)):
        return None
    rows = ((n, line.split("\t")) for n, line in enumerate(document.lines[3:], 4))
    numeric = frozenset(n for n, kind in zip(names, types, strict=False) if kind in _CONTINUOUS)
    table = replace(
        Table.of(rows),
        names=tuple(names),
        layout="attributes",
        numeric=numeric,
        details=("Orange",),
    )
    marks = zip(table.columns, flags, strict=False)
    aside = [column for column, flag in marks if _NOT_ATTRIBUTES.intersection(flag.split())]
    if aside:
        names_aside = ", ".join(column.name for column in aside)
        table = replace(
            table, details=(*table.details, _("left out: %(names)s", names=names_aside))
        )
    return table.without(aside)
