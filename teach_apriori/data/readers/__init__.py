"""Read baskets from users' files: a format turns bytes into rows, and a layout rows into baskets."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from teach_apriori.data.baskets import Baskets
from teach_apriori.data.readers.options import ReadOptions

__all__ = [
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


@dataclass(frozen=True)
class Reading:
    """Baskets, with one line on how they were read, and anything else the user should know."""

    baskets: Baskets
    summary: str
    notices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Row:
    """A row that is not blank: its line number, and its trimmed cells."""

    line: int
    cells: tuple[str, ...]


def decode(data: bytes, encoding: str | None = None) -> str:
    """Bytes as text."""
    return str(
        from_bytes(
            data,
            cp_isolation=[encoding]
            if encoding
            else ["utf_8", "utf_16", "gb18030", "big5", "cp1252"],
        ).best()
    )


def read_table(path: str | Path, sheet: str | None = None) -> list[Row]:
    """The rows of a CSV or TSV file, or of a spreadsheet."""
    import csv

    rows = csv.reader(decode(Path(path).read_bytes()).splitlines())
    return [Row(n, tuple(map(str.strip, row))) for n, row in enumerate(rows, 1) if any(row)]


def read_path(path: str | Path, options: ReadOptions = _DEFAULTS) -> Reading:
    """Read a file."""
    return read_bytes(Path(path).read_bytes(), Path(path).name, options)


def read_bytes(data: bytes, name: str, options: ReadOptions = _DEFAULTS) -> Reading:
    """Read a file's contents."""
    return read_text(decode(data, options.encoding), options)


def read_text(text: str, options: ReadOptions = _DEFAULTS) -> Reading:
    """Read pasted text."""
    separator = "," if "," in text else None
    rows = [map(str.strip, line.split(separator)) for line in text.splitlines() if line.strip()]
    baskets = Baskets.of(rows).without(options.ignore)
    return Reading(baskets, f"{len(baskets):,} baskets, {len(baskets.items):,} items")


def read_inline(text: str, options: ReadOptions = _DEFAULTS) -> Reading:
    """Read baskets typed on one line: `a,b,c; a,c`."""
    return read_text(text.replace(";", "\n"), options)


def from_python(source: Any) -> Baskets:
    """Baskets from lists, a dict of id → items, a generator or a DataFrame."""
    return Baskets.of(source)
