"""A table of attributes, whose items are `attribute=value`."""

import re

import numpy as np

from teach_apriori.data.readers import cells, lists, vocabulary
from teach_apriori.data.readers.layouts.baskets import is_item_column
from teach_apriori.data.readers.layouts.found import Found, require_full_rows, used_columns
from teach_apriori.data.readers.layouts.ids import by_row, chosen_ids, named_ids
from teach_apriori.data.readers.options import AmbiguityError, ReadOptions, typed
from teach_apriori.data.readers.table import SAMPLE, Column, Table, listed
from teach_apriori.data.readers.vocabulary import Role
from teach_apriori.errors import InputError
from teach_apriori.locale import _

_MOST_LEVELS = 10  # more whole numbers than this are measurements, not categories
_THOUSANDS = re.compile(r"[+-]?\d{1,3}(,\d{3})+(\.\d+)?")


def fits(table: Table, options: ReadOptions) -> bool:
    """Whether each column has a meaning of its own, where items could be in any of them."""
    if options.item_column or table.plain:
        return False
    if not table.names:
        return _fits_without_header(table, options)
    labels = {*chosen_ids(table, options), *named_ids(table)}
    columns = [
        c for c in table.columns if c not in labels and c.heading and c.role is not Role.AMOUNT
    ]
    named = [column for column in columns if is_item_column(column)]
    if (len(table.columns) > len(table.names) and len(columns) < 3) or len(columns) < 2:
        return len(columns) == 1 and columns[0].role is Role.TRAIT and len(table.names) > 1
    if named:
        # One product beside its buyer's age and town is an attribute like them.
        single = len(named) == 1 and not cells.serial(named[0].heading)
        single = single and not (
            lists.share_of_lists(named[0].head)
            or lists.are_bracketed(named[0].head)
            or vocabulary.is_plural(named[0].heading)
        )
        return (
            single
            and not table.having(Role.BASKET)
            and len(table.columns) == len(table.names)
            and (len(columns) > 2 or any(c.role is Role.TRAIT for c in columns))
        )
    if (
        len(table.names) == 2
        and not columns[0].repeats
        and lists.share_of_lists(columns[1].head) >= 0.5
    ):
        return False
    if vocabulary.numbers_baskets(cells.stem(columns[0].heading)) and cells.stem(
        columns[0].heading
    ) == cells.stem(columns[1].heading):
        raise InputError(
            _("The baskets run down the columns. Transpose the table, so that each is a row.")
        )
    return not _hold_items(table, columns)


def read(table: Table, options: ReadOptions) -> Found:
    """A basket for each row. A missing value is no item."""
    ids = chosen_ids(table, options) or _labels(table)
    columns = [column for column in table.columns if column not in ids and column.values]
    require_full_rows(table, len(table.names) if table.separator else 0)
    continuous = [column for column in columns if _is_continuous(column)]
    if continuous and not options.bins:
        raise AmbiguityError(
            _(
                "These columns are continuous, so nearly every number would be an item of its "
                "own: %(names)s",
                names=listed(column.name for column in continuous),
            ),
            {
                "--bins 3": _("cut each into 3 ranges of equal width, or any other number"),
                typed("--ignore", (column.name for column in continuous)): _("leave them out"),
            },
        )
    items = [(c, _items(c, options.bins if c in continuous else None)) for c in columns]
    ids = ids if options.id_columns else ids[:1]
    baskets = by_row(table, ids, options, "attributes").gather_columns(items)
    notices = []
    if not (options.layout or table.layout) and all(
        all(map(cells.is_mark, c.values)) for c in columns
    ):
        notices.append(_("Every answer is an item. To count only “yes”, add --layout one-hot."))
    return Found(baskets, used_columns(table, ids, columns), notices)


def _fits_without_header(table: Table, options: ReadOptions) -> bool:
    """A value twice in a row means little in a basket, and much in a table."""
    if len(table) < 4 or len(set(map(len, table.head))) > 1 or len(table.columns) < 3:
        return False
    if options.bins:
        return True
    rows = [
        [cell for cell in row if cell.casefold() not in cells.MISSING | {"none", "-"}]
        for row in table.head
    ]
    if 4 * sum(len(set(row)) < len(row) for row in rows) > len(rows):
        raise AmbiguityError(
            _("There is no header, and many rows have a value twice, as baskets seldom do."),
            {
                "--layout attributes --no-header": _("each column is an attribute"),
                "--layout baskets": _("every cell is an item"),
            },
        )
    return False


def _hold_items(table: Table, columns: list[Column]) -> bool:
    """Whether columns are only places for items: values stray among them, but not twice a row."""
    if any(column.role is Role.TRAIT for column in columns):
        return False
    places = [column.index for column in columns]
    rows = [[row[i] if i < len(row) else "" for i in places] for row in table.head]
    filled = [list(filter(None, row)) for row in rows]
    values = {value for row in filled for value in row}
    if all(map(cells.is_mark, values)) or any("." in v and cells.is_number(v) for v in values):
        return False
    if any(row[: len(items)] != items for row, items in zip(rows, filled, strict=True)):
        return False
    homes = sum(len(set(column.head)) for column in columns)
    ragged = 4 * sum(len(items) < len(places) for items in filled) > len(rows)
    twice = 8 * sum(len(set(items)) < len(items) for items in filled) >= len(rows)
    stems = {cells.stem(column.heading) for column in columns}
    series = len(stems) == 1 and None not in stems
    strayed = 4 * (homes - len(values)) >= len(values)
    if stems == {""} or (ragged and not twice and (strayed or series)):
        return True
    if strayed and not twice:
        raise AmbiguityError(
            _("The same values occur in several columns, which could matter or not."),
            {
                "--layout baskets": _("an item looks like “%(item)s”", item=columns[0].head[0]),
                "--layout attributes": _(
                    "an item looks like “%(item)s”", item=f"{columns[0].name}={columns[0].head[0]}"
                ),
            },
        )
    return False


def _labels(table: Table) -> list[Column]:
    """The columns that only name the rows. What differs in every row can never be frequent."""
    if table.layout == "attributes":
        return [c for c in table.having(Role.ROW, Role.BASKET) if not c.repeats and len(table) > 2]
    named = [
        c
        for c in named_ids(table)
        if not c.repeats or (c.role is Role.BASKET and cells.serial(c.head[0]))
    ]
    first = table.columns[0]
    serials = [cells.serial(cell) for cell in first.head]
    stem, start = serials[0] or ("", -1) if serials else ("", -1)
    counts = start in (0, 1) and serials == [(stem, start + i) for i in range(len(serials))]
    if (
        counts
        and len(table) > 3
        and not first.repeats
        and first not in named
        and first.role is not Role.TRAIT
    ):
        return [first, *named]
    return named


def _known(column: Column) -> list[str]:
    return [text for text in column.values if text.casefold() not in cells.MISSING]


def _is_continuous(column: Column) -> bool:
    """Whether a column measures something. A few whole numbers, such as a class, are categories."""
    table = column.table
    values = _known(column)[:SAMPLE]
    numbers = list(filter(cells.is_number, values))
    if len(numbers) < 3 or 3 * len(numbers) < 2 * len(values):
        return False
    if table.layout == "attributes" and column.heading not in table.numeric:
        return False
    if column.heading in table.numeric or len(numbers) > _MOST_LEVELS:
        return True
    spread = not all(text.isdigit() and int(text) <= _MOST_LEVELS for text in numbers)
    return spread and 2 * len(numbers) > len(table)


def _items(column: Column, bins: int | None) -> list[str]:
    """The item for each of a column's distinct texts."""
    # Weka and Orange have their own sign for a missing value, so that NA can be a value there.
    known = [t for t in column.values if t != "?"] if column.table.layout else _known(column)
    values = dict(zip(known, _ranges(column, known, bins) if bins else known, strict=True))
    return [f"{column.name}={values[t]}" if t in values else "" for t in column.distinct[0]]


def _ranges(column: Column, texts: list[str], bins: int) -> list[str]:
    """Cut numbers into ranges of equal width, each named by the least and most that are in it."""
    numbers = np.array(_numbers(column, texts))
    low, span = numbers.min(), np.ptp(numbers) or 1
    # Rounded, so that a number on a boundary does not fall short of it in floating point.
    places = np.minimum(np.floor(np.round((numbers - low) * bins / span, 9)), bins - 1).tolist()
    ends: dict[float, list[str]] = {}
    for i in np.argsort(numbers).tolist():
        ends.setdefault(places[i], [f"{numbers[i]:.15g}"])[1:] = [f"{numbers[i]:.15g}"]
    names = {place: "..".join(dict.fromkeys(pair)) for place, pair in ends.items()}
    return [names[place] for place in places]


def _numbers(column: Column, texts: list[str]) -> list[float]:
    """A comma marks thousands if it could in every cell. Otherwise it is the decimal mark."""
    thousands = all(_THOUSANDS.fullmatch(text) for text in texts if "," in text)
    numbers = []
    for text in texts:
        plain = text.replace(",", "") if thousands else text.replace(".", "").replace(",", ".")
        try:
            number = float(plain.replace(" ", "").replace("'", ""))
        except ValueError:
            number = np.nan
        if not np.isfinite(number):
            raise InputError(
                _(
                    "Line %(line)s has “%(cell)s” under “%(name)s”, where --bins needs a number. "
                    "Mend the cell, or leave it blank.",
                    line=column.line_of(text),
                    cell=listed([text]),
                    name=column.name,
                )
            )
        numbers.append(number)
    return numbers
