"""The textbook's table as it is typed, or pasted from a PDF: `T100 I1, I2`, `1: {a, b}`.

No one separator parts these lines. Each is an id, a mark or only a space, and a list.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, pairwise

from teach_apriori.data.readers import cells, vocabulary
from teach_apriori.data.readers.document import SAMPLE, Document
from teach_apriori.data.readers.formats.pasted import Lines, header_names, one_row_a_line
from teach_apriori.data.readers.lists import BULLET, SEPARATOR, SEPARATORS
from teach_apriori.data.readers.table import Cells, Table
from teach_apriori.data.readers.wording import missing_id

_ID = r"(?P<id>(?:[^\W\d]{1,12}[ _#-]{0,2}|#)?\d{1,18})"
_MARK = r"\s*(?:=>|->|[:：=→])|[.)\]）](?!\d)|\s+[-–—](?=\s)|\s*,?\s*(?=[{\[])"
_ITEMS = rf"(?P<items>(?![ {SEPARATORS}]).*)"
_MARKED = re.compile(rf"(?:{BULLET})?[(\[（]?{_ID}(?:{_MARK})\s*{_ITEMS}")
_NAMED = re.compile(rf"(?:{BULLET})?(?P<id>[^{SEPARATORS}:：\"]{{1,30}})[:：]\s*(?P<items>[^:：]*)")
_SPACED = re.compile(rf"(?:{BULLET})?{_ID}(?: +{_ITEMS})?")
_TIME_OR_ADDRESS = re.compile(r".*\b\d\d?:\d\d\b(?![, ]\d)|\w+://")
_LABEL = re.compile(r"[TC]?[\d/.-]+")
_MOST_TITLES = 6


def read(document: Document) -> Table | None:
    """A table of two columns, the id and the list, if that is what the lines are."""
    options = document.options
    separated = options.separator or document.declared_separator
    if separated or options.layout not in (None, "id-items", "long"):
        return None
    head = list(islice(document.filled_lines(), SAMPLE))
    whole = len(head) < SAMPLE
    head = one_row_a_line(head) if whole else head
    for pattern in (_MARKED, _NAMED, _SPACED):
        start = _first_row(head, pattern)
        if start is not None and _fits(head, start, pattern):
            return _table(head if whole else list(document.filled_lines()), start, pattern)
    return None


def _first_row(lines: Lines, pattern: re.Pattern[str]) -> int | None:
    """Where the rows start, after any title and header."""
    for position, (_number, text) in enumerate(lines[:_MOST_TITLES]):
        if _row(text, pattern) and not header_names(text):
            return position
    return None


def _row(text: str, pattern: re.Pattern[str]) -> tuple[str, str] | None:
    """A line's id and list. “Table 2: Sales” has neither."""
    found = pattern.fullmatch(text)
    if not found or (not found["id"][1:].isdigit() and vocabulary.is_title(found["id"])):
        return None
    return found["id"], (found["items"] or "").rstrip(".。;；,")


def _fits(lines: Lines, start: int, pattern: re.Pattern[str]) -> bool:
    """Whether the lines from `start` are ids and lists, and not rows of cells that look so."""
    body = [text for _number, text in _unwrapped(lines[start:], pattern)]
    rows = [row for text in body if (row := _row(text, pattern))]
    ids, lists = [key for key, _items in rows], [items for _key, items in rows]
    if 3 * len(rows) < 2 * len(body) or not any(lists) or all(map(_TIME_OR_ADDRESS.match, body)):
        return False
    stem = cells.shared_stem(ids)
    if (stem is None) != (pattern is _NAMED):
        return False
    above = lines[start - 1][1] if start else ""
    if header_names(above):
        return pattern is not _SPACED or not SEPARATOR.search(above)
    surely_ids = vocabulary.numbers_baskets(stem)
    if SEPARATOR.search(above) and not vocabulary.is_title(above):
        return pattern is _MARKED and surely_ids
    if pattern is _SPACED:
        return _are_lists_after_spaces(ids, lists, surely_ids)
    return surely_ids or _are_labels(ids, lists)


def _are_labels(ids: list[str], lists: list[str]) -> bool:
    """Whether what is before a mark is an id. In `q1=yes, q2=no` it is part of an item."""
    return len(set(ids)) == len(ids) and not any(re.search(r"\d[:=]", items) for items in lists)


def _are_lists_after_spaces(ids: list[str], lists: list[str], surely_ids: bool) -> bool:
    """Whether lines are like `1 tea, jam`. With spaces alone, an id is a cell like any other."""
    text = "\n".join(lists)
    if not SEPARATOR.search(text) or "\t" in text:
        return False
    numbers = [int(key) for key in ids if key.isdecimal()]
    rising = len(numbers) > 1 and all(before < after for before, after in pairwise(numbers))
    # Not the 2 of “2 apples, 3 pears”, nor the 1 of “1 May 2024”.
    counted = re.search(r", *\d+ \D", text) or cells.is_date(f"{ids[0]} {lists[0]}")
    return surely_ids or (rising and not counted)


def _unwrapped(lines: Lines, pattern: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    """The lines, with each list that ran over joined up again."""
    number, parts = lines[0][0], [lines[0][1]]
    for next_number, text in lines[1:]:
        runs_over = parts[-1].endswith((",", "，", "、")) or (
            "{" in parts[0] and "}" not in parts[-1]
        )
        if runs_over and not any((_row(text, pattern) or ("",))[1:]):
            parts.append(text)
        else:
            yield number, " ".join(parts)
            number, parts = next_number, [text]
    yield number, " ".join(parts)


def _table(lines: Lines, start: int, pattern: re.Pattern[str]) -> Table:
    names = header_names(lines[start - 1][1]) if start else None
    titles = lines[: start - bool(names)]
    captions = []

    def rows() -> Iterator[tuple[int, tuple[str, str]]]:
        for number, text in _unwrapped(lines[start:], pattern):
            if row := _row(text, pattern):
                yield number, row
            elif number == lines[-1][0] and vocabulary.is_title(text):
                captions.append(text)
            elif not header_names(text):
                raise missing_id(number)

    table = _under(names or ("id", "items"), rows())
    for number, text in titles:
        if _is_made_of_items(text, table):
            raise missing_id(number)
    return table.leaving_out([text for _number, text in titles] + captions)


def _under(names: Cells, rows: Iterable[tuple[int, tuple[str, str]]]) -> Table:
    """The rows under their header, which may name a second id or a date before the items."""
    if more := len(names) - 2:
        rows = list(rows)
        wider = [(n, (key, *items.split(maxsplit=more))) for n, (key, items) in rows]
        if all(_LABEL.fullmatch(cell) for _n, row in wider for cell in row[1 : more + 1]):
            return replace(Table.of(wider), names=names)
    return replace(Table.of(rows), names=(names[0], names[-1]))


def _is_made_of_items(text: str, table: Table) -> bool:
    """Whether a line above the rows is a basket that lacks its id, and so no title."""
    items = set(re.findall(r"\w+", " ".join(table.columns[-1].head).casefold()))
    words = re.findall(r"\w+", text.casefold())
    known = sum(word in items for word in words)
    return 2 * known >= len(words) > 0 and not vocabulary.is_title(text)
