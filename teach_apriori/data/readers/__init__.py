"""Read baskets from the files that people have.

    bytes → a format → Table → titles and header set aside → a layout → Baskets

Each step decides from evidence in the data. Where two readings are both plausible, it raises
`AmbiguityError`, which names the options that settle it.
"""

import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from teach_apriori.data.baskets import Baskets
from teach_apriori.data.readers.document import MAX_BYTES, Document, decode, file_bytes
from teach_apriori.data.readers.formats import GRID_FORMATS, table_from
from teach_apriori.data.readers.formats.frame import frame_baskets, frame_table
from teach_apriori.data.readers.heading import framed
from teach_apriori.data.readers.items import ignoring, merge_cases
from teach_apriori.data.readers.layouts import LAYOUTS, layout_of
from teach_apriori.data.readers.options import AmbiguityError, ReadOptions
from teach_apriori.data.readers.table import Table, listed
from teach_apriori.errors import InputError
from teach_apriori.locale import _, ngettext

__all__ = [
    "LAYOUTS",
    "MAX_BYTES",
    "AmbiguityError",
    "ReadOptions",
    "Reading",
    "Row",
    "decode",
    "from_python",
    "ignoring",
    "read_bytes",
    "read_inline",
    "read_path",
    "read_table",
    "read_text",
]

_DEFAULTS = ReadOptions()


@dataclass(frozen=True)
class Reading:
    """Baskets, with one line on how they were read, and anything else the user should know."""

    baskets: Baskets
    summary: str
    notices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Row:
    """A row that is not blank: its line number, and a trimmed cell for every column."""

    line: int
    cells: tuple[str, ...]


def read_path(path: str | Path, options: ReadOptions = _DEFAULTS) -> Reading:
    """Read a file."""
    return read_bytes(file_bytes(path), Path(path).name, options)


def read_bytes(data: bytes, name: str, options: ReadOptions = _DEFAULTS) -> Reading:
    """Read a file's contents. Its name is only a hint at its format."""
    return _reading(table_from(Document(data, name, options)), options)


def read_text(text: str, options: ReadOptions = _DEFAULTS) -> Reading:
    """Read pasted text.

    >>> list(read_text("TID Items\\nT1 tea, whole milk\\nT2 tea").baskets)
    [('tea', 'whole milk'), ('tea',)]
    """
    return _reading(table_from(Document(text, "", options)), options)


def read_inline(text: str, options: ReadOptions = _DEFAULTS) -> Reading:
    """Read baskets typed on one line.

    >>> list(read_inline("a,b,c; a,c").baskets)
    [('a', 'b', 'c'), ('a', 'c')]
    """
    table = table_from(Document(text.replace(";", "\n").replace("；", "\n"), "", options))
    return _reading(replace(table, plain=True), options)


def from_python(source: Any, options: ReadOptions = _DEFAULTS) -> Baskets:
    """Baskets from lists, a dict of id → items, a generator or a DataFrame, with names as given."""
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(source, pandas.Series):
        return Baskets.of(source.tolist(), source.index)
    if not (pandas and isinstance(source, pandas.DataFrame)):
        return Baskets.of(source)
    if options == _DEFAULTS and (baskets := frame_baskets(source)):
        return baskets
    return _reading(frame_table(source), replace(options, case_sensitive=True)).baskets


def read_table(path: str | Path, sheet: str | None = None) -> list[Row]:
    """The rows of a CSV or TSV file, or of a spreadsheet, with any title and header."""
    options = ReadOptions(sheet=sheet)
    table = table_from(Document(file_bytes(path), Path(path).name, options), GRID_FORMATS)
    width = len(table.columns)
    rows = (table.row(position) for position in range(len(table)))
    return [
        Row(line, row + ("",) * (width - len(row)))
        for line, row in zip(table.lines.tolist(), rows, strict=True)
    ]


def _reading(table: Table, options: ReadOptions) -> Reading:
    table = framed(table, options)
    if not len(table):
        raise InputError(
            _("There is a header but no data below it: %(names)s", names=listed(table.names))
        )
    columns = {name: column for name in options.ignore if (column := table.find(name))}
    table = table.without(columns.values())
    if not table.columns:
        raise _no_items()
    layout = layout_of(table, options)
    found = layout.read(table, options)
    baskets, merged = (found.baskets, []) if options.case_sensitive else merge_cases(found.baskets)
    baskets = ignoring(baskets, [n for n in options.ignore if n not in columns], table.names)
    if not baskets.items:
        raise _no_items()
    summary = _(
        "Read %(baskets)s and %(items)s: %(how)s.",
        baskets=ngettext("%(n)s basket", "%(n)s baskets", len(baskets)),
        items=ngettext("%(n)s item", "%(n)s items", len(baskets.items)),
        how="; ".join([_(layout.description), *found.details, *table.details]),
    )
    return Reading(baskets, summary, (*table.notices, *found.notices, *merged))


def _no_items() -> InputError:
    return InputError(_("No basket has an item in it, so there is nothing to mine."))
