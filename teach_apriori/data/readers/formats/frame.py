"""One-hot arrays, and DataFrames, which are read without importing pandas."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from teach_apriori.data.baskets import Baskets, Item
from teach_apriori.data.readers.cells import text_of
from teach_apriori.data.readers.table import Table, renumber
from teach_apriori.data.readers.vocabulary import Role, role


def frame_baskets(frame: Any) -> Baskets | None:
    """The baskets of a frame that is all 0 and 1, or all names in numbered columns."""
    ids = None if _is_counted(frame.index) else tuple(map(str, frame.index))
    labels = frame.columns.tolist()
    kinds = {dtype.kind for dtype in frame.dtypes}
    if kinds == {"O"} and len(labels) > 1 and _is_counted(frame.columns):
        return Baskets.of(frame.to_numpy(object).tolist(), ids)
    if not kinds <= set("biuf") or any(role(str(label)) is Role.ROW for label in labels):
        return None
    values = frame.to_numpy(bool if kinds == {"b"} else np.float32, na_value=False)
    return matrix_baskets(values, labels, ids) if len(set(labels)) == len(labels) else None


def matrix_baskets(
    values: NDArray[Any], labels: Sequence[Item], ids: tuple[str, ...] | None = None
) -> Baskets | None:
    """The baskets of a (baskets, items) array, if it is all 0 and 1."""
    ticks = values == 1
    if not (ticks | (values == 0)).all():
        return None
    used, codes = renumber(np.nonzero(ticks)[1])
    offsets = np.concatenate([[0], np.cumsum(ticks.sum(axis=1))])
    return Baskets(tuple(labels[i] for i in used.tolist()), codes, offsets, ids)


def frame_table(frame: Any) -> Table:
    """A frame as the file that it would be saved as, with its index if that says anything."""
    headed = not _is_counted(frame.columns)
    names = [text_of(label) for label in frame.columns]
    columns = [_texts(frame.iloc[:, i]) for i in range(len(names))]
    if frame.index.dtype.kind not in "iu" or any(frame.index.names):
        levels = range(frame.index.nlevels)
        names[:0] = [text_of(name) for name in frame.index.names]
        columns[:0] = [_texts(frame.index.get_level_values(level)) for level in levels]
        headed = True
    table = Table.of(enumerate(zip(*columns, strict=True), 1), keep_blank=True)
    if headed:
        return replace(table, names=tuple(names))
    return replace(table, exact=len(names) > 1, plain=True)


def _is_counted(index: Any) -> bool:
    """Whether an index is the 0, 1, 2 that pandas gives by default."""
    unnamed_numbers = index.name is None and index.dtype.kind in "iu"
    return unnamed_numbers and np.array_equal(index, range(len(index)))


def _texts(column: Any) -> list[str]:
    pairs = zip(column.tolist(), column.isna().tolist(), strict=True)
    return [
        "" if missing else text_of(value.tolist() if isinstance(value, np.ndarray) else value)
        for value, missing in pairs
    ]
