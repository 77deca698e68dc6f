"""Text in a figure: how much room it takes, and how to make it take less."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, count
from string import ascii_uppercase
from unicodedata import east_asian_width

from teach_apriori.data.baskets import Item
from teach_apriori.explain import notation

SIZE = 16  # of a label
SMALL = 14  # of a detail or a caption
LINE = 18  # from one line to the next


@lru_cache(maxsize=4096)
def text_width(text: str, size: int = SIZE) -> float:
    """An estimate that holds for the usual sans-serif fonts."""
    return size * sum(map(_ems, text))


def clipped(text: str, room: float = 170) -> str:
    """A text cut to fit.

    >>> clipped("long life bakery product", 100)
    'long life b…'
    """
    text = text[: int(room)]
    if text_width(text) <= room:
        return text
    while text_width(text + "…") > room:
        text = text[:-1]
    return text.rstrip() + "…"


def wrapped(words: Iterable[str], room: float, between: str = ", ") -> list[str]:
    """Lines of as many words as there is room for, and at least one.

    >>> wrapped(["milk", "eggs", "bread"], 90)
    ['milk, eggs', 'bread']
    """
    lines: list[str] = []
    for word in words:
        if lines and text_width(lines[-1] + between + word) <= room:
            lines[-1] += between + word
        else:
            lines.append(word)
    return lines


def full_names(items: Iterable[Item]) -> dict[Item, str]:
    return {item: clipped(notation.item(item)) for item in items}


def initials(items: Iterable[Item]) -> dict[Item, str]:
    """A different character for each item, from its own name where possible.

    >>> initials(["bread", "butter", "milk"])
    {'bread': 'B', 'butter': 'U', 'milk': 'M'}
    """
    chosen: dict[Item, str] = {}
    for item in items:
        own = filter(str.isalnum, str(item).upper())
        choices = chain(own, ascii_uppercase, map(str, count(1)))
        chosen[item] = next(letter for letter in choices if letter not in chosen.values())
    return chosen


def _ems(character: str) -> float:
    if east_asian_width(character) in "WF" or character in "mwMW…→%":
        return 1 if not character.isascii() else 0.92
    if character in " ,.:;'!|()[]{}ijlftrI":
        return 0.34
    return 0.59 if character.islower() or character.isdigit() else 0.7
