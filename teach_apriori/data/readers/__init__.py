"""Read baskets from the files that people have.

    bytes → a format → Table → titles and header set aside → a layout → Baskets

Each step decides from evidence in the data. Where two readings are both plausible, it raises
`AmbiguityError`, which names the options that settle it.
"""

import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from teach_apriori.data.baskets import Baskets
from teach_apriori.data.readers.document import MAX_BYTES, Document, decode, file_bytes
from teach_apriori.data.readers.options import AmbiguityError, ReadOptions
from teach_apriori.data.readers.reading import Reading, Row
from teach_apriori.locale import _

__all__ = [
    "MAX_BYTES",
    "AmbiguityError",
    "ReadOptions",
    "Reading",
    "Row",
    "decode",
    "from_python",
    "read_bytes",
    "read_inline",
    "read_path",
    "read_table",
    "read_text",
]

_DEFAULTS = ReadOptions()


def read_path(path: str | Path, options: ReadOptions = _DEFAULTS) -> Reading:
    """Read a file."""
    return read_bytes(file_bytes(path), Path(path).name, options)


def read_bytes(data: bytes, name: str, options: ReadOptions = _DEFAULTS) -> Reading:
    """Read a file's contents. Its name is only a hint at its format."""
    return _read(Document(data, name, options))


def read_text(text: str, options: ReadOptions = _DEFAULTS) -> Reading:
    """Read pasted text.

    >>> list(read_text("TID Items\\nT1 tea, whole milk\\nT2 tea").baskets)
    [('tea', 'whole milk'), ('tea',)]
    """
    return _read(Document(text, "", options))


def read_inline(text: str, options: ReadOptions = _DEFAULTS) -> Reading:
    """Read baskets typed on one line.

    >>> list(read_inline("a,b,c; a,c").baskets)
    [('a', 'b', 'c'), ('a', 'c')]
    """
    reading = _read(Document(re.sub("[;；]", "\n", text), "", options), plain=True)
    if not re.search(r"[;；]\s*[;；]", text):
        return reading
    gap = _("Nothing between two semicolons is no basket. For an empty basket, write {}.")
    return replace(reading, notices=(*reading.notices, gap))


def from_python(source: Any, options: ReadOptions = _DEFAULTS) -> Baskets:
    """Baskets from lists, a dict of id → items, a generator or a DataFrame, with names as given."""
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(source, pandas.DataFrame):
        from teach_apriori.data.readers.pipeline import read_frame

        return read_frame(source, options)
    if isinstance(source, np.ndarray) and source.ndim == 2:
        from teach_apriori.data.readers.formats.frame import matrix_baskets

        source = matrix_baskets(source, range(source.shape[1])) or source.tolist()
    series = pandas and isinstance(source, pandas.Series)
    baskets = Baskets.of(source.tolist(), source.index) if series else Baskets.of(source)
    if not options.ignore:
        return baskets
    from teach_apriori.data.readers.items import ignoring

    return ignoring(baskets, options.ignore)


def read_table(path: str | Path, sheet: str | None = None) -> list[Row]:
    """The rows of a CSV or TSV file, or of a spreadsheet, with any title and header."""
    from teach_apriori.data.readers.pipeline import read_rows

    return read_rows(Document(file_bytes(path), Path(path).name, ReadOptions(sheet=sheet)))


def _read(document: Document, plain: bool = False) -> Reading:
    # Imported on use, so that mining a list from Python does not wait for every format.
    from teach_apriori.data.readers.pipeline import read_document

    return read_document(document, plain)
