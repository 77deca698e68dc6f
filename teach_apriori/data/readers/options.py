"""What a user can say about a file, and the question that is asked when they must."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from shlex import quote

from teach_apriori.errors import InputError
from teach_apriori.locale import N_, _

_SEPARATORS = {
    N_("comma"): ",",
    N_("semicolon"): ";",
    N_("tab"): "\t",
    "\\t": "\t",
    N_("pipe"): "|",
    N_("space"): " ",
}


@dataclass(frozen=True)
class ReadOptions:
    """How to read a file. Whatever is left out is worked out from the data."""

    layout: str | None = None  # a key of `LAYOUTS`
    id_columns: tuple[str, ...] = ()  # by name, or by number from 1
    item_column: str | None = None
    sheet: str | None = None
    ignore: tuple[str, ...] = ()  # items or columns
    bins: int | None = None
    encoding: str | None = None
    case_sensitive: bool = False
    header: bool | None = None
    skip_lines: int | None = None
    separator: str | None = None  # between the cells of a row
    split: str | None = None  # between the items in one cell: a separator, "letters" or "none"

    def __post_init__(self) -> None:
        # From Python, one name may come alone, several in a list, and a column as a number.
        for field in ("id_columns", "ignore"):
            given = getattr(self, field) or ()
            names = [given] if isinstance(given, str | int) else given
            object.__setattr__(self, field, tuple(map(str, names)))
        for field in ("item_column", "sheet"):
            if isinstance(given := getattr(self, field), int):
                object.__setattr__(self, field, str(given))
        if self.bins is not None and self.bins < 2:
            raise InputError(_("--bins must be 2 or more."))
        if self.skip_lines is not None and self.skip_lines < 0:
            raise InputError(_("--skip-lines must be 0 or more."))


class AmbiguityError(InputError):
    """A file can be read in several ways. `choices` maps options, as typed, to what they mean."""

    def __init__(self, doubt: str, choices: Mapping[str, str]) -> None:
        self.choices = dict(choices)
        width = max(map(len, choices))
        lines = [f"  {options:{width}}  {meaning}" for options, meaning in choices.items()]
        super().__init__("\n".join([doubt, _("Add one of these:"), *lines]))


def typed(option: str, values: Iterable[str]) -> str:
    """An option as the user would type it, once for each value.

    >>> typed("--id-column", ["会员", "Order date"])
    "--id-column 会员 --id-column 'Order date'"
    """
    return " ".join(f"{option} {value if value.isalnum() else quote(value)}" for value in values)


def separator_named(name: str) -> str:
    """The character that a user means by a separator's name, or by the character itself."""
    separator = _SEPARATORS.get(name.lower(), name)
    if len(separator) != 1 or separator in '"\r\n':
        raise InputError(
            _(
                "“%(name)s” is not a separator. "
                "Give one character, or comma, semicolon, tab, pipe or space.",
                name=name,
            )
        )
    return separator


def name_of_separator(separator: str) -> str:
    """A separator as `separator_named` takes it."""
    return next((name for name, mark in _SEPARATORS.items() if mark == separator), separator)
