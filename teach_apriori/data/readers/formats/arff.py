"""Weka's ARFF, dense and sparse."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from teach_apriori.data.readers.cells import text_of
from teach_apriori.data.readers.document import Document
from teach_apriori.data.readers.table import Table
from teach_apriori.errors import InputError
from teach_apriori.locale import _

_START = re.compile(r"(\s*+%.*+)*+\s*+@(relation|attribute)\s", re.IGNORECASE)
_DATE = re.compile(r"""^(@attribute ('[^']*'|"[^"]*"|\S+) +)date\b.*""", re.IGNORECASE)
_OPEN_LIST = re.compile(r"@attribute [^{]*\{.*[^}]", re.IGNORECASE)
_COMMENT = re.compile(r"""\s%[^'"}]*$""")


def read(document: Document) -> Table | None:
    """The instances, as a table of attributes."""
    if not _START.match(document.whole_text):
        return None
    import arff

    lines = [line.strip() for line in document.whole_text.split("\n")]
    start = next((n for n, line in enumerate(lines, 1) if line.lower().startswith("@data")), None)
    if start is None:
        raise InputError(_("This ARFF file has no @data line. It may be cut short."))
    lines[:start] = [_declaration(line, n) for n, line in enumerate(lines[:start], 1)]
    numbers = [n for n, line in enumerate(lines, 1) if n > start and line and line[0] != "%"]
    sparse = all(lines[n - 1].startswith("{") for n in numbers)
    rows: list[Any] = []
    try:
        loaded = arff.load(lines, return_type=arff.LOD_GEN if sparse else arff.DENSE_GEN)
        rows.extend(loaded["data"])
    except (arff.ArffException, ValueError, IndexError) as error:
        line = getattr(error, "line", -1)
        raise _broken(line if line > 0 else [*numbers, 1][len(rows)]) from error
    attributes = loaded["attributes"]
    instances = _filled(rows, attributes) if sparse else rows
    table = Table.of(zip(numbers, (map(text_of, row) for row in instances), strict=True), True)
    numeric = {name for name, kind in attributes if kind in ("NUMERIC", "REAL", "INTEGER")}
    table = replace(
        table,
        names=tuple(name for name, _kind in attributes),
        layout="attributes",
        numeric=frozenset(numeric),
        details=("ARFF",),
    )
    if sparse and document.options.layout is None:
        return table.noting(
            _(
                "In sparse ARFF, a value left out is 0 or the attribute's first value, and is an "
                "item too. Add --layout one-hot to count only what is present."
            )
        )
    return table


def _declaration(line: str, number: int) -> str:
    """A header line as the library wants it: it knows no tabs, dates or trailing comments."""
    line = _DATE.sub(r"\1string", _COMMENT.sub("", line.replace("\t", " ")).strip())
    # The library's pattern would take for ever to give up on a list that is never closed.
    if _OPEN_LIST.fullmatch(line):
        raise _broken(number)
    return re.sub(r"^(@\w+ +[^\s'\"{]+)\{", r"\1 {", line)


def _filled(rows: list[dict[int, Any]], attributes: list[tuple[str, Any]]) -> Iterator[list[Any]]:
    """Sparse rows in full. An attribute such as `{t}`, with no other value to take, is absent."""
    defaults = [
        (kind[0] if len(kind) > 1 else None) if isinstance(kind, list) else 0
        for _name, kind in attributes
    ]
    return ([row.get(i, default) for i, default in enumerate(defaults)] for row in rows)


def _broken(line: int) -> InputError:
    return InputError(
        _(
            "Line %(line)s is not valid ARFF, or does not fit the @attribute lines. "
            "Mend it, or check that the file is not cut short.",
            line=line,
        )
    )
