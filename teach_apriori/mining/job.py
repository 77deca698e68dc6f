"""What every step of a run shares: the data, the settings, and the way work is split up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from teach_apriori.mining.database import Database
from teach_apriori.mining.settings import Settings

T = TypeVar("T")

# Told (stage, size, done, total) as work goes on. The stage is "itemsets" or "rules", and the
# size is that of the itemsets in hand, or 0 where the algorithm has no levels.
Progress: TypeAlias = Callable[[str, int, int, int], None]


@dataclass(frozen=True)
class Job:
    database: Database
    settings: Settings
    min_count: int
    progress: Progress | None = None

    def may_reach(self, size: int) -> bool:
        """Whether `--max-length` lets the search go on to itemsets of this size."""
        return size <= (self.settings.deepest or size)

    def report(self, stage: str, size: int, done: int, total: int) -> None:
        if self.progress:
            self.progress(stage, size, done, total)

    def in_parts(
        self, work: Callable[[slice], T], total: int, part: int, stage: str, size: int
    ) -> Iterator[T]:
        """Do `work` on `total` rows, `part` of them at a time, and give the results in order."""
        part = max(part, 1)
        for start in range(0, total, part):
            self.report(stage, size, start, total)
            yield work(slice(start, min(start + part, total)))
