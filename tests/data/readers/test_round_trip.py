"""Random baskets, written in each layout, come back the same or bring a question."""

import json
import random
from contextlib import suppress

import pytest

from teach_apriori.data.readers import AmbiguityError
from teach_apriori.errors import InputError
from tests.data.readers.reading import reading

SHOPS = [
    ["milk", "bread", "eggs", "tea", "jam", "beer", "rice", "salt", "figs", "ham"],
    ["whole milk", "brown bread", "tea", "ice cream", "jam", "red wine", "rice", "sea salt"],
    list("abcdefgxy"),
    list("ABCDEF"),
    [f"I{n}" for n in range(1, 9)],
    [str(n) for n in range(1, 10)],
    [str(n) for n in range(101, 140, 3)],
    ["牛奶", "面包", "鸡蛋", "啤酒", "尿布", "茶"],
]


def ids(rng, baskets):
    pattern = rng.choice(["{}", "T{}", "T{}00", "{}0"])
    return [pattern.format(n) for n in range(1, len(baskets) + 1)]


def ragged(rng, baskets):
    return baskets


def padded(rng, baskets):
    width = max(map(len, baskets))
    return [basket + [""] * (width - len(basket)) for basket in baskets]


def numbered_columns(rng, baskets):
    rows = padded(rng, baskets)
    return [[f"Item {n + 1}" for n in range(len(rows[0]))], *rows]


def numbered_columns_and_id(rng, baskets):
    pairs = zip(["TID", *ids(rng, baskets)], numbered_columns(rng, baskets), strict=True)
    return [[key, *row] for key, row in pairs]


def numbered_columns_and_count(rng, baskets):
    pairs = zip(["Item(s)", *map(len, baskets)], numbered_columns(rng, baskets), strict=True)
    return [[str(count), *row] for count, row in pairs]


def quoted(rng, baskets):
    return [['"' + ",".join(basket) + '"'] for basket in baskets]


def id_and_list(rng, baskets):
    spell = rng.choice([", ".join, "、".join, lambda b: "{" + ", ".join(b) + "}", repr])
    rows = [[key, f'"{spell(b)}"'] for key, b in zip(ids(rng, baskets), baskets, strict=True)]
    return [["TID", "Items"]] * rng.randint(0, 1) + rows


def id_and_cells(rng, baskets):
    return [[f"T{n}", *basket] for n, basket in enumerate(baskets, 1)]


def pasted(rng, baskets):
    line = rng.choice(["{}: {}", "{}: {{{}}}", "{} | {}", "{} {}"])
    pairs = zip(ids(rng, baskets), map(", ".join, baskets), strict=True)
    header = [[line.replace("{{{}}}", "{}").format("TID", "Items")]]
    return header * (line == "{} {}" or rng.randint(0, 1)) + [[line.format(*p)] for p in pairs]


def long_form(rng, baskets):
    pairs = zip(ids(rng, baskets), baskets, strict=True)
    return [["id", "item"], *([key, item] for key, basket in pairs for item in basket)]


def till_export(rng, baskets):
    rows = [
        ["2024-03-01", item, str(rng.randint(1, 5)), key] for key, item in long_form(rng, baskets)
    ]
    return [["Date", "Product", "Qty", "Order No"], *rows[1:]]


def one_hot(rng, baskets):
    items = sorted({item for basket in baskets for item in basket} | {"zz", "zzz"})
    yes, no = rng.choice([("1", "0"), ("True", "False"), ("yes", ""), ("2", "0")])
    rows = [items, *([yes if item in basket else no for item in items] for basket in baskets)]
    if rng.randint(0, 1):
        return rows
    keys = [rng.choice(["TID", ""]), *ids(rng, baskets)]
    return [[key, *row] for key, row in zip(keys, rows, strict=True)]


def json_lists(rng, baskets):
    return [[json.dumps(rng.choice([baskets, dict(zip(ids(rng, baskets), baskets, strict=True))]))]]


WRITERS = [
    ragged,
    padded,
    numbered_columns,
    numbered_columns_and_id,
    numbered_columns_and_count,
    quoted,
    id_and_list,
    id_and_cells,
    pasted,
    long_form,
    till_export,
    one_hot,
    json_lists,
]


def random_baskets(rng):
    items, size = rng.choice(SHOPS), rng.choice([None, None, 2, 3])
    count = rng.choice([1, 2, 3, 4, 5, 6, 9, 20])
    baskets = [rng.sample(items, size or rng.randint(1, 4)) for _ in range(count)]
    baskets[rng.randrange(count)] = rng.sample(items, size or 3)
    return [sorted(basket) for basket in baskets] if rng.randint(0, 1) else baskets


def random_file(writer, seed):
    rng = random.Random(seed)
    baskets = random_baskets(rng)
    return baskets, "\n".join(map(rng.choice(",;\t|").join, writer(rng, baskets)))


def outcomes(text, typed=""):
    """Every reading of a text that the options named in its messages lead to."""
    try:
        yield [set(basket) for basket in reading(text, typed).baskets]
    except AmbiguityError as doubt:
        for choice in doubt.choices:
            assert choice not in typed, "an option did not settle its own question"
            with suppress(InputError):
                yield from outcomes(text, f"{typed} {choice}")


@pytest.mark.parametrize("writer", WRITERS)
def test_random_baskets_come_back_and_are_seldom_asked_about(writer):
    asked = 0
    for seed in range(200):
        baskets, text = random_file(writer, seed)
        found = list(outcomes(text))
        assert list(map(set, baskets)) in found, text
        asked += len(found) > 1
    assert asked <= 10


def test_random_attribute_tables_come_back():
    values = {"sky": ["sun", "rain"], "air": ["hot", "mild", "cool"], "risk": ["high", "low"]}
    values |= {"go": ["yes", "no"], "cost": ["high", "low"], "floor": ["1", "2", "3"]}
    for seed in range(200):
        rng = random.Random(seed)
        names = ["sky", *rng.sample(list(values)[1:], rng.randint(1, 4))]
        rng.shuffle(names)
        rows = [[rng.choice(values[name]) for name in names] for _ in range(rng.randint(3, 14))]
        text = "\n".join(map(",".join, [names, *rows]))
        baskets = [{f"{n}={value}" for n, value in zip(names, row, strict=True)} for row in rows]
        assert baskets in list(outcomes(text)), text
