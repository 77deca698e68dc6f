"""What the readers hand back."""

from dataclasses import dataclass

from teach_apriori.data.baskets import Baskets
from teach_apriori.data.readers.thresholds import Thresholds


@dataclass(frozen=True)
class Reading:
    """Baskets, with one line on how they were read, and anything else the user should know."""

    baskets: Baskets
    summary: str
    notices: tuple[str, ...] = ()
    thresholds: Thresholds | None = None  # if the text around the baskets speaks of any


@dataclass(frozen=True)
class Row:
    """A row that is not blank: its line number, and a trimmed cell for every column."""

    line: int
    cells: tuple[str, ...]
