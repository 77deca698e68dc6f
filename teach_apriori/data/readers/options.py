"""What a user can say about a file, where the file does not say it itself."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReadOptions:
    """How to read a file. Whatever is left out is worked out from the data."""

    layout: str | None = None
    id_columns: tuple[str, ...] = ()  # by name, or by number from 1
    item_column: str | None = None
    sheet: str | None = None
    ignore: tuple[str, ...] = ()  # items or columns
    bins: int | None = None
    encoding: str | None = None
    case_sensitive: bool = False
    header: bool | None = None
    separator: str | None = None
    letters: bool | None = None  # whether ABDE is four items
