"""The DATA argument and the reading options, which every command shares."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from teach_apriori.cli.console import notice
from teach_apriori.data.baskets import Baskets
from teach_apriori.data.datasets import DATASETS, DEFAULT_DATASET, Dataset
from teach_apriori.locale import N_

if TYPE_CHECKING:
    pass


def _option(*names: str, **settings: Any) -> Any:
    return typer.Option(
        *names, rich_help_panel=N_("Reading a file"), show_default=False, **settings
    )


@dataclass(frozen=True)
class Source:
    """The baskets that a command works on. A built-in dataset also brings thresholds."""

    title: str
    baskets: Baskets
    dataset: Dataset | None = None


@dataclass(frozen=True)
class DataOptions:
    """Where the baskets come from, and how to read them."""

    data: Annotated[
        str | None,
        typer.Argument(
            help=N_("A built-in dataset's name, a file, or - for standard input."),
            show_default=DEFAULT_DATASET,
        ),
    ] = None
    baskets: Annotated[
        str | None, _option(metavar="TEXT", help=N_('Baskets typed in place: "a,b,c; a,c".'))
    ] = None
    ignore: Annotated[
        list[str] | None,
        _option(metavar="NAME", help=N_("Leave out an item or a column. Can be repeated.")),
    ] = None

    def load(self) -> Source:
        """Read the baskets, and tell the user what was understood."""
        name = self.data or DEFAULT_DATASET
        if self.baskets is None and name in DATASETS:
            dataset = DATASETS[name]()
            return Source(name, dataset.baskets.without(self.ignore or ()), dataset)
        from teach_apriori.data import readers

        options = readers.ReadOptions(ignore=tuple(self.ignore or ()))
        if self.baskets is not None:
            name, reading = "baskets", readers.read_inline(self.baskets, options)
        elif name == "-":
            reading = readers.read_bytes(sys.stdin.buffer.read(), name, options)
        else:
            reading = readers.read_path(name, options)
        notice(reading.summary)
        return Source(Path(name).name, reading.baskets)
