"""Large generated files, one in each layout and format that teach-apriori reads."""

import json
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from openpyxl import Workbook

from benchmarks import generated
from benchmarks.generated import Rows
from benchmarks.workloads import save

MILLION = "million.csv"
_TILL_ROWS = 500_000


def shopping(baskets: int, items: int = 900) -> Rows:
    """Baskets of named products. Past 100,000 they repeat."""
    rows = generated.shop(min(baskets, 100_000), items, 7, 0.6, seed=1)
    names = generated.product_names(dict.fromkeys(chain.from_iterable(rows)))
    return [[names[item] for item in row] for row in rows] * max(baskets // 100_000, 1)


def million(folder: Path) -> Path:
    file = folder / MILLION
    return file if file.exists() else save(shopping(1_000_000), file, ",")


def every_kind(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each file with what it holds, written when it is asked for."""
    yield "1,000,000 baskets, one a row", million(folder)
    rows = shopping(100_000)
    yield (
        "100,000 baskets, FIMI",
        save(generated.shop(100_000, 900, 10, 0.3), folder / "a.dat", " "),
    )
    yield "500,000 rows of a till export", save(_till(rows, _TILL_ROWS), folder / "till.csv", ",")

    table = ([f"T{n}", ", ".join(row)] for n, row in enumerate(rows))
    yield "100,000 baskets, id and items", save([["TID", "Items"], *table], folder / "ids.tsv")
    (folder / "lists.json").write_text(json.dumps(rows))
    yield "100,000 baskets, JSON", folder / "lists.json"

    few = shopping(50_000, 100)
    columns = sorted(set(chain.from_iterable(few)))
    flags = (["1" if item in row else "0" for item in columns] for row in map(set, few))
    yield "50,000 rows × 100 columns, one-hot", save([columns, *flags], folder / "hot.csv", ",")

    answers = [
        ["abcd"[int(n) % 4] * 3 for n in row] for row in generated.survey(50_000, 20, 9, 0.8)
    ]
    questions = [f"question_{letter}" for letter in "abcdefghijklmnopqrst"]
    yield "50,000 rows × 20 attributes, CSV", save([questions, *answers], folder / "poll.csv", ",")
    heading = [[f"@attribute {question} {{aaa,bbb,ccc,ddd}}"] for question in questions]
    arff = [["@relation poll"], *heading, ["@data"], *answers]
    yield "50,000 rows × 20 attributes, ARFF", save(arff, folder / "poll.arff", ",")

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in _till(rows, 30_000):
        sheet.append(row)
    workbook.save(folder / "till.xlsx")
    yield "30,000 rows of a till export, xlsx", folder / "till.xlsx"


def _till(rows: Rows, length: int) -> Rows:
    lines = (
        [f"{500000 + n}", f"2024-03-{1 + n // 4000:02}", item, f"{1 + n % 3}", f"{len(item)}.99"]
        for n, row in enumerate(rows)
        for item in row
    )
    return [["InvoiceNo", "Date", "Description", "Quantity", "UnitPrice"], *islice(lines, length)]
