"""CSV and its kin: cells between commas, semicolons, tabs, pipes or spaces. Markdown tables too."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from teach_apriori.data.readers import vocabulary
from teach_apriori.data.readers.document import MAX_BYTES, Document, left_out
from teach_apriori.data.readers.lists import SEPARATORS, words_are_items
from teach_apriori.data.readers.options import name_of_separator, separator_named
from teach_apriori.data.readers.table import Table
from teach_apriori.errors import InputError
from teach_apriori.locale import _

_QUOTED = re.compile(rf'(?:^|(?<=[{SEPARATORS} ]))"[^"]*"')
_SEPARATOR = re.compile(f"[{SEPARATORS}│┃]")
_GAP = re.compile(" {2,}")
_BULLET = re.compile(r"^ *[-*•·▪] +(?=\S)")
_ALIGNED = "  "


def read(document: Document) -> Table:
    """The rows of any text."""
    lines, head = document.lines, document.head
    if len(head) > 1 and all(_BULLET.match(line) for line in head[1:]):
        lines, head = ([_BULLET.sub("", line) for line in part] for part in (lines, head))
    separator = _separator(head, document)
    if separator == _ALIGNED:
        table = Table.of(enumerate((_GAP.split(line.strip()) for line in lines), 1))
    elif '"' in document.text:
        table = Table.of(_quoted_rows(lines, separator))
    else:
        at = None if separator == " " else separator
        table = Table.of(enumerate((line.split(at) for line in lines), 1))
    table = replace(table, header_line=document.ruled_header)
    while len(table.columns) > 1 and not table.columns[0].codes.any():
        table = table.without(table.columns[:1])
    if len(table.columns) > 1:
        name = name_of_separator(separator[0])
        table = replace(table, separator=separator, details=(_("separator: %(name)s", name=name),))
    return table.noting(left_out(document.comments)) if document.comments else table


def _separator(head: list[str], document: Document) -> str:
    """What parts the cells: the mark on the most lines, and of those the one that comes first."""
    options = document.options
    if options.separator or document.declared_separator:
        return separator_named(options.separator or document.declared_separator or "")
    while len(head) > 2 and vocabulary.is_title(head[0]):
        head = head[1:]
    bare = _QUOTED.sub("_", "\n".join(f" {line}" for line in head)).split("\n")
    marks = [_SEPARATOR.findall(line) for line in bare]
    present = Counter(mark for found in marks for mark in set(found))
    first = Counter(found[0] for found in marks if found)
    if _are_aligned(head, marks):
        return _ALIGNED
    if present:
        return max(present, key=lambda mark: (present[mark], mark == "\t", first[mark]))
    words = [line.strip() for line in bare]
    if options.split in (None, "space", " ") and any(" " in line for line in words):
        if options.split or words_are_items(words):
            return " "
    return ","


def _are_aligned(head: list[str], marks: list[list[str]]) -> bool:
    """Whether runs of spaces part columns whose cells have single spaces in them."""
    rows = [_GAP.split(line.strip()) for line in head]
    if len(rows) < 2 or len(set(map(len, rows))) > 1 or len(rows[0]) < 2 or marks[:1] != [[]]:
        return False
    return any(re.search(r"[^\W\d] ", cell) for row in rows for cell in row)


def _quoted_rows(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    csv.field_size_limit(MAX_BYTES)
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    start = 0
    for row in reader:
        if reader.line_num > start + 1:
            _require_closed_quotes(lines[start : reader.line_num], separator, start + 1)
        yield start + 1, row
        start = reader.line_num


def _require_closed_quotes(lines: list[str], separator: str, line: int) -> None:
    """A cell may run over several lines, but a stray quote must not swallow the rows after it."""
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        message = _(
            "A quotation mark on line %(line)s is never closed. "
            "Close it, or check that the file is not cut short.",
            line=line,
        )
        raise InputError(message) from None
