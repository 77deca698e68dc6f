"""Whether the first column of a table with no header holds ids.

Ids are all of one make, which the items do not share, and they never turn up as items.
"""

import re
from collections import Counter
from enum import Enum, auto
from itertools import pairwise

import numpy as np

from teach_apriori.data.readers import cells, lists, vocabulary
from teach_apriori.data.readers.options import AmbiguityError
from teach_apriori.data.readers.table import Table
from teach_apriori.data.readers.wording import listed, missing_id
from teach_apriori.locale import _

_CODE = re.compile(r"(?=.*\d)[\w#-]+", re.ASCII)
_ROWS_THAT_PROVE = 5  # fewer baskets may each start with an item of their own by chance


class _Holds(Enum):
    IDS = auto()
    ITEMS = auto()
    EITHER = auto()


def starts_with_id(table: Table, layout: str) -> bool:
    """Whether the first column holds ids. `layout` is what the table is if it does."""
    if len(table.columns) < 2 or not table.columns[0].head:
        return False
    first = table.columns[0]
    stem, n = Counter(map(cells.stem, first.head)).most_common(1)[0]
    odd = [cell for cell in first.head if cells.stem(cell) != stem]
    if odd and (n < 3 or n < 2 * len(odd)):
        stem = None
    others = {cell for row in table.head for cell in row[1:] if cell}
    holds = _labels(table, others) if stem is None else _serials(table, stem, others)
    if holds is _Holds.IDS and stem is not None and odd:
        raise missing_id(first.line_of(odd[0]))
    if holds is _Holds.EITHER:
        raise AmbiguityError(
            _("The first column could hold ids or items: %(cells)s", cells=listed(first.head)),
            {f"--layout {layout}": _("they are ids"), "--layout baskets": _("they are items")},
        )
    return holds is _Holds.IDS


def _labels(table: Table, others: set[str]) -> _Holds:
    """What a column of dates, or of names such as Ann or 7F3A, holds."""
    first = table.columns[0]
    if table.plain:
        return _Holds.ITEMS
    if all(map(cells.is_date, first.head)):
        return _Holds.IDS
    if len(first.values) < 2 or not _stays_first(table):
        return _Holds.ITEMS
    if _is_beside_lists(table) and set(re.findall(r"\w+", " ".join(others))).isdisjoint(first.head):
        return _Holds.IDS
    coded = all(map(_CODE.fullmatch, first.head)) and not any(map(cells.has_digit, others))
    if coded and (len(table.columns) == 2 or not first.repeats):
        return _Holds.IDS if len(first.values) > 2 else _Holds.EITHER
    others_recur = 3 * len(others) <= 2 * sum(len(row) - 1 for row in table.head)
    in_runs = _are_distinct_pairs(table) and first.comes_in_runs
    strange = others_recur and (in_runs or not first.repeats) and len(table) >= _ROWS_THAT_PROVE
    return _Holds.EITHER if strange else _Holds.ITEMS


def _serials(table: Table, stem: str, others: set[str]) -> _Holds:
    """What a column such as 1, 2, 3 or T1, T2 holds."""
    stems = ["" if cells.is_number(cell) else cells.stem(cell) for cell in others]
    if vocabulary.numbers_baskets(stem) and stem not in stems:
        return _Holds.IDS
    if _is_beside_lists(table) and not table.exact:
        return _Holds.IDS
    if table.plain or len(table) < 2:
        return _Holds.ITEMS
    # Numbers beside anything else, or codes beside words. A1 beside B1 may well be an item.
    unlike = 2 * stems.count("") < len(stems) if stem == "" else 2 * stems.count(None) > len(stems)
    if unlike and _are_used_as_ids(table, stem) and (stem not in stems or _rises(table)):
        return _Holds.IDS
    return _Holds.EITHER if unlike or _rises_unlike_items(table) else _Holds.ITEMS


def _are_used_as_ids(table: Table, stem: str) -> bool:
    """Whether serials are used as ids are. Those such as PS5 or B12 may be things to buy."""
    first = table.columns[0]
    if len(first.values) < 2:
        return False
    if stem:
        return _rises(table) and (len(first.values) > 2 or cells.series(first.values) is not None)
    return _rises(table) or not first.repeats or len(table.columns) == 2


def _are_distinct_pairs(table: Table) -> bool:
    """Whether rows are like the long form's: two cells each, and no row twice."""
    return set(map(len, table.head)) == {2} and len(set(table.head)) == len(table.head)


def _steps(table: Table) -> set[int]:
    """The differences between one number in the first column and the next."""
    numbers = [number for _stem, number in filter(None, map(cells.serial, table.columns[0].head))]
    return {after - before for before, after in pairwise(numbers)} - {0}


def _rises(table: Table) -> bool:
    return min(_steps(table), default=0) > 0


def _rises_unlike_items(table: Table) -> bool:
    """Whether first cells that look like the items still rise as only ids would."""
    if len(table) < 3 or not _rises(table):
        return False
    if table.columns[0].repeats and len(table.columns) > 2:
        return False
    steady = len(_steps(table)) == 1
    if _stays_first(table):
        return steady or len(table) >= _ROWS_THAT_PROVE
    # Baskets are often written in order, so that their first items rise too.
    rows = (list(filter(None, map(cells.serial, row))) for row in table.head)
    return steady and not all(row == sorted(set(row)) for row in rows)


def _stays_first(table: Table) -> bool:
    """Whether no text of the first column occurs in another."""
    codes = table.columns[0].codes
    codes = codes[codes > 0]
    return int(np.bincount(table.codes)[np.unique(codes)].sum()) == len(codes)


def _is_beside_lists(table: Table) -> bool:
    if len(table.columns) != 2 or lists.share_of_lists(table.columns[0].head):
        return False
    beside = table.columns[1].head
    words = " ".join(beside).split()
    spaced_codes = len(words) > len(beside) and all(map(cells.is_code, words))
    return spaced_codes or lists.holds_lists(beside)
