"""The pieces of messages that several readers need."""

from collections.abc import Iterable

from teach_apriori.errors import InputError
from teach_apriori.locale import _


def listed(names: Iterable[str], most: int = 6) -> str:
    """The first few names, for a message.

    >>> listed("abc", most=2)
    'a, b, …'
    """
    shown = [name if len(name) <= 60 else name[:59] + "…" for name in names]
    return ", ".join(shown[:most] + ["…"] * (len(shown) > most))


def missing_id(line: int) -> InputError:
    """The error for a row that belongs to no basket."""
    return InputError(_("Line %(line)s has no id. Give it one, or delete the line.", line=line))


def left_out(lines: list[str]) -> str:
    """The notice for titles, comments and totals."""
    return _(
        "Left out, as not data: %(lines)s", lines=listed((f"“{line}”" for line in lines), most=3)
    )
