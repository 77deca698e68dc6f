"""FIMI and SPMF: whole numbers between spaces, which SPMF can name in `@ITEM` lines."""

import re
from dataclasses import replace

from teach_apriori.data.readers.document import Document
from teach_apriori.data.readers.table import Table
from teach_apriori.errors import InputError
from teach_apriori.locale import _

_NAME = re.compile(r"^@ITEM=(\d+)=(.*)$", re.MULTILINE)
_NUMBERS = re.compile(r"[\d ]+")
_SEQUENCE_OR_UTILITY = re.compile(r"[\d ]+( -1[\d ]*)+ -2\s*|[\d ]+:\d+:[\d ]+")


def read(document: Document) -> Table | None:
    """The baskets of a file that has SPMF's header lines, or is named as FIMI's files are."""
    head = document.head
    if head and all(map(_SEQUENCE_OR_UTILITY.fullmatch, head)) and " " in "".join(head):
        raise InputError(
            _("This SPMF file holds sequences or utilities. Give one with only a basket a line.")
        )
    named = any(line.startswith(("@CONVERTED_FROM", "@ITEM=")) for line in head)
    fimi = document.name.lower().endswith(".dat") and all(map(_NUMBERS.fullmatch, head))
    if not (named or fimi) or document.options.header or document.options.separator:
        return None
    names = dict(_NAME.findall(document.text)) if named else {}
    rows = ((n, line.split()) for n, line in document.filled_lines() if line[0] not in "@#%")
    if names:
        rows = ((n, [names.get(code, code) for code in codes]) for n, codes in rows)
    details = ("SPMF" if named else "FIMI",)
    return replace(Table.of(rows), plain=True, layout="baskets", details=details)
