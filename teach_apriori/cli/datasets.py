"""`datasets`: the built-in data."""

from rich.padding import Padding
from rich.text import Text

from teach_apriori.cli.console import console
from teach_apriori.data.datasets import DATASETS, Dataset
from teach_apriori.locale import _
from teach_apriori.render.paragraph import Paragraph


def datasets() -> None:
    screen = console()
    for name, make in DATASETS.items():
        dataset = make()
        screen.print(Text(name, "bold cyan"))
        for text, style in (dataset.point, ""), (_shape(dataset), ""), (dataset.citation, "italic"):
            screen.print(Padding(Paragraph(text, style), (0, 0, 0, 2), expand=False))
        screen.print()
    screen.print(_("To see one mined: teach-apriori trace breakfast"))


def _shape(dataset: Dataset) -> str:
    minimum = (
        f"-s {dataset.min_support}" if dataset.min_support else f"--min-count {dataset.min_count}"
    )
    return _(
        "%(baskets)s baskets, %(items)s items; runs with %(options)s",
        baskets=f"{len(dataset.baskets):,}",
        items=len(dataset.baskets.items),
        options=f"{minimum} -c {dataset.min_confidence}",
    )
