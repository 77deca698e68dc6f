"""Spreadsheets: xlsx, xls and ods."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from io import BytesIO
from typing import TYPE_CHECKING

from teach_apriori.data.readers.cells import text_of
from teach_apriori.data.readers.document import MAX_BYTES, Document, require_within_limit
from teach_apriori.data.readers.lists import commonest_separator
from teach_apriori.data.readers.options import AmbiguityError, typed
from teach_apriori.data.readers.table import Table
from teach_apriori.data.readers.wording import listed
from teach_apriori.errors import InputError, LimitError, did_you_mean
from teach_apriori.locale import _, ngettext

if TYPE_CHECKING:
    from zipfile import ZipFile

    from python_calamine import CalamineWorkbook

_MAX_CELLS = 50_000_000
_LAST_CELL = re.compile(rb'dimension ref="\w+:([A-Z]+)(\d+)"')
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(document: Document) -> bool:
    """Whether a document starts as spreadsheets do, whatever its name."""
    return isinstance(document.content, bytes) and document.content.startswith((_ZIP, _OLD_EXCEL))


def read(document: Document) -> Table | None:
    """The sheet that the user names, or else the only one with a table on it."""
    if not is_workbook(document) or not isinstance(document.content, bytes):
        return None
    sheets = _sheets(document.content, document.options.skip_lines or 0)
    wanted = document.options.sheet
    filled = {name: table for name, table in sheets.items() if table}
    if not filled:
        return Table.of([])
    name = _named(wanted, list(sheets)) if wanted else _only_table(filled)
    table = replace(sheets[name], details=(_("sheet: %(name)s", name=name),))
    if not wanted and (others := [other for other in filled if other != name]):
        notice = _("Sheets not read: %(names)s. Choose one with --sheet.", names=listed(others, 20))
        return table.noting(notice)
    return table


def _sheets(data: bytes, skipped: int) -> dict[str, Table]:
    from zipfile import BadZipFile, ZipFile

    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if data.startswith(_ZIP):
            _check_size(ZipFile(BytesIO(data)))
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        return {name: Table.of(_rows(book, name, skipped)) for name in book.sheet_names}
    except (BadZipFile, CalamineError) as error:
        raise InputError(
            _(
                "This is not a spreadsheet that can be opened: it is cut short, locked with a "
                "password, or another kind of file. Save the data again as xlsx or CSV."
            )
        ) from error


def _check_size(book: "ZipFile") -> None:
    """A sheet is loaded as one rectangle, so one far-off cell can cost more than any memory."""
    require_within_limit(sum(part.file_size for part in book.infolist()), 4 * MAX_BYTES)
    for name in book.namelist():
        with book.open(name) as part:
            corner = _LAST_CELL.search(part.read(4096))
        if not corner:
            continue
        columns = reduce(lambda number, letter: number * 26 + letter - ord("@"), corner[1], 0)
        if columns * int(corner[2]) > _MAX_CELLS:
            raise LimitError(
                _(
                    "A sheet reaches as far as cell %(cell)s, and the limit is %(limit)s cells. "
                    "Delete the rows and columns beyond your data, or save it as CSV.",
                    cell=(corner[1] + corner[2]).decode(),
                    limit=f"{_MAX_CELLS:,}",
                )
            )


def _rows(book: "CalamineWorkbook", name: str, skipped: int) -> Iterator[tuple[int, Iterator[str]]]:
    from python_calamine import MergedCellsNotSupported

    try:
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        sheet, merged = book.get_sheet_by_name(name, load_merged_cells=False), []
    rows = sheet.to_python()
    top, left = sheet.start or (0, 0)
    # An id merged down over its basket's rows belongs to each of them.
    for (first, column), (last, _right) in merged:
        if first >= top and 0 <= column - left < sheet.width:
            for row in rows[first - top + 1 : last - top + 1]:
                row[column - left] = rows[first - top][column - left]
    filled = ((n, row) for n, row in enumerate(rows, top + 1) if row.count("") < len(row))
    return ((n, map(text_of, row)) for n, row in filled if n > skipped)


def _named(wanted: str, names: list[str]) -> str:
    for name in names:
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
        return names[int(wanted) - 1]
    message = _(
        "There is no sheet “%(name)s”. The sheets are: %(names)s.",
        name=wanted,
        names=listed(names, most=20),
    )
    raise InputError(message + did_you_mean(wanted, names))


def _only_table(sheets: dict[str, Table]) -> str:
    """The one sheet that holds more than a note."""
    tables = [name for name, table in sheets.items() if _is_table(table)] or list(sheets)
    if len(tables) > 1:
        raise AmbiguityError(
            _("More than one sheet has data."),
            {
                typed("--sheet", [name]): ngettext("%(n)s row", "%(n)s rows", len(table))
                for name, table in sheets.items()
            },
        )
    return tables[0]


def _is_table(sheet: Table) -> bool:
    several = len(sheet.columns) > 1 or commonest_separator(sheet.columns[0].head) is not None
    return len(sheet) > 1 and (several or len(sheet) > 3)
