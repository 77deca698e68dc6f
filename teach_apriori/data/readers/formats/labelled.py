"""The textbook's table as it is typed, or pasted from a PDF: `T100 I1, I2`, `1: {a, b}`.

No one separator parts these lines. Each is an id, a mark or only a space, and a list.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from teach_apriori.data.readers import cells, vocabulary
from teach_apriori.data.readers.document import Document, left_out
from teach_apriori.data.readers.lists import SEPARATORS
from teach_apriori.data.readers.table import SAMPLE, Table, missing_id
from teach_apriori.data.readers.vocabulary import ID_ROLES, Role, role

_BULLET = r"(?:[-*•·▪] +)?"
_ID = r"(?P<id>(?:[^\W\d]{1,12}[ _#-]{0,2}|#)?\d{1,18})"
_MARKED = re.compile(
    rf"{_BULLET}[(\[（]?{_ID}(?:\s*(?:[:：=→]|->|=>)|[.)\]）](?!\d)|\s+[-–—](?=\s)|\s*,?\s*(?=[{{\[]))"
    rf"\s*(?P<items>(?![{SEPARATORS}]).*)"
)
_NAMED = re.compile(
    rf"{_BULLET}(?P<id>[^{SEPARATORS}:：\"]{{1,30}})[:：](?!\d\d|//)\s*(?P<items>[^:：]*)"
)
_SPACED = re.compile(rf"{_BULLET}{_ID}(?: +(?P<items>(?![ {SEPARATORS}]).*))?")
_MOST_TITLES = 6

Lines = list[tuple[int, str]]


def read(document: Document) -> Table | None:
    """A table of two columns, the id and the list, if that is what the lines are."""
    options = document.options
    if options.separator or document.declared_separator:
        return None
    if options.layout not in (None, "id-items", "long"):
        return None
    head = list(islice(document.filled_lines(), SAMPLE))
    paired = _paired(head) if len(head) < SAMPLE else head
    for pattern in (_MARKED, _NAMED, _SPACED):
        start = _first_row(paired, pattern)
        if start is not None and _fits(paired, start, pattern):
            lines = paired if len(head) < SAMPLE else list(document.filled_lines())
            return _table(lines, start, pattern)
    return None


def _paired(lines: Lines) -> Lines:
    """Ids joined to their lists, where copying has put each cell on a line of its own."""
    ids = [
        (n, text)
        for n, text in lines
        if vocabulary.numbers_baskets(cells.stem(text)) or text.isdigit()
    ]
    if len(ids) < 2 or len({text for _n, text in ids}) < len(ids):
        return lines
    rest = [(n, text) for n, text in lines if (n, text) not in ids and not role(text)]
    lists = [text for n, text in rest if n > ids[0][0]]
    if len(lists) != len(ids) or not any(re.search(f"[{SEPARATORS} ]|^[A-Z]+$", t) for t in lists):
        return lines
    if ids[0][1].isdigit() and all(
        text.replace(" ", "").replace(",", "").isdigit() for text in lists
    ):
        return lines
    above = [(n, text) for n, text in rest if n < ids[0][0]]
    return above + [(n, f"{key}: {items}") for (n, key), items in zip(ids, lists, strict=True)]


def _first_row(lines: Lines, pattern: re.Pattern[str]) -> int | None:
    """Where the rows start, after any title and header."""
    for position, (_number, text) in enumerate(lines[:_MOST_TITLES]):
        found = pattern.fullmatch(text)
        if found and not (
            _header(text)
            or vocabulary.is_title(
                text.partition(":")[0].partition(",")[0][: found.end("id") + 1].rstrip(":：")
            )
        ):
            return position
    return None


def _header(text: str) -> tuple[str, str] | None:
    """The names of the id and the items, if a line such as `TID Items bought` gives them."""
    for gap in re.finditer(r"[\s:：,]+", text[:80]):
        names = text[: gap.start()], text[gap.end() :]
        if role(names[0]) in ID_ROLES and role(names[1]) is Role.ITEM:
            return names
    return None


def _fits(lines: Lines, start: int, pattern: re.Pattern[str]) -> bool:
    """Whether the lines from `start` are ids and lists, and not rows of cells that look like it."""
    body = [text for _number, text in _unwrapped(lines[start:], pattern)]
    rows = [found for found in map(pattern.fullmatch, body) if found]
    ids, lists = [row["id"] for row in rows], [row["items"] or "" for row in rows]
    above = lines[start - 1][1] if start else ""
    headed = _header(above) is not None
    if 3 * len(rows) < 2 * len(body) or not any(lists):
        return False
    if not headed and not vocabulary.is_title(above) and re.search(f"[{SEPARATORS}]", above):
        return (
            pattern is _MARKED
            and start == 1
            and all(map(vocabulary.numbers_baskets, map(cells.stem, ids)))
        )
    if pattern is _NAMED:
        return len(set(ids)) == len(ids)
    stems = set(map(cells.stem, ids))
    if len(stems) > 1 or any(re.match(r"\d\d?:\d\d\b(?![, ]\d)", text) for text in body):
        return False
    # Items such as q1=yes and 3:0.5 repeat the mark further along the line.
    if pattern is _MARKED:
        return (
            headed
            or not any(re.search(r"\d[:=]", items) for items in lists)
            or len(set(ids)) == len(ids) > 1
        )
    if headed:
        return True
    # With only spaces on a line, the id is a cell like any other.
    if not any(re.search("[,，、;]", items) for items in lists) or any("\t" in t for t in lists):
        return False
    if vocabulary.numbers_baskets(stems.pop()):
        return True
    numbers = [int(key) for key in ids if key.isdigit()]
    steps = {after - before for before, after in pairwise(numbers)}
    counted = any(re.search(r", *\d+ \D", items) for items in lists)
    return bool(steps) and min(steps) > 0 and not counted and not any(map(cells.is_date, body))


def _unwrapped(lines: Lines, pattern: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    """The lines, with each list that ran over joined up again."""
    number, text = lines[0]
    for next_number, following in lines[1:]:
        open_ended = text.endswith((",", "，", "、")) or text.count("{") > text.count("}")
        if open_ended and not ((found := pattern.fullmatch(following)) and found["items"]):
            text = f"{text} {following}"
        else:
            yield number, text
            number, text = next_number, following
    yield number, text


def _table(lines: Lines, start: int, pattern: re.Pattern[str]) -> Table:
    aside = [text for _number, text in lines[:start]]
    names = _header(aside[-1]) if aside else None
    aside = aside[:-1] if names else aside
    if vocabulary.is_title(lines[-1][1]) and " " in lines[-1][1] and _is_caption(lines, start):
        aside.append(lines.pop()[1])

    def rows() -> Iterator[tuple[int, tuple[str, str]]]:
        for number, text in _unwrapped(lines[start:], pattern):
            if found := pattern.fullmatch(text):
                yield number, (found["id"], (found["items"] or "").rstrip(".。;；,"))
            elif not _header(text):
                raise missing_id(number)

    table = replace(Table.of(rows()), names=names or ("id", "items"))
    for number, text in lines[:start]:
        if text in aside and _shares_items(text, table):
            raise missing_id(number)
    return table.noting(left_out(aside)) if aside else table


def _is_caption(lines: Lines, start: int) -> bool:
    """Whether the last line starts otherwise than the rows do."""
    return (
        len(lines) > start + 1
        and lines[-1][1][:2].strip("0123456789") != lines[start][1][:2].strip("0123456789")
        and not lines[-1][1].endswith(":")
    )


def _shares_items(text: str, table: Table) -> bool:
    """Whether a line above the rows is made of their items, as a basket with no id would be."""
    items = set(re.findall(r"\w+", " ".join(table.columns[1].head).casefold()))
    words = re.findall(r"\w+", text.casefold())
    return 2 * sum(word in items for word in words) >= len(words) > 0 and not vocabulary.is_title(
        text
    )
