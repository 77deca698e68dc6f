"""From typed text to the names in it, each with the punctuation before it and any number after.

Names are looked up, never split out, so "whole milk", "a,b" and "play=yes" are single items,
while AB and 牛奶面包 are two.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum

from teach_apriori.data.baskets import Item
from teach_apriori.errors import did_you_mean
from teach_apriori.explain import notation
from teach_apriori.locale import _
from teach_apriori.teaching.answers.numbers import Unreadable


class Gap(IntEnum):
    """What stands between two names, from the least divisive to the most."""

    NOTHING = 0
    AND = 1  # the word, or a sign such as + or &
    TIGHT = 2  # a comma with no space after it
    SPACE = 3
    COMMA = 4
    SEMICOLON = 5
    BRACKET = 6
    ARROW = 7


@dataclass
class Word:
    item: Item
    gap: Gap
    bracketed: bool
    number: str | None = None


ARROW = r"[-=−–—]+\s?>|[→⇒⟶⟹➔➜]"
_OPENING, _CLOSING = "{[(<⟨〈【《「", "}])>⟩〉】》」"
_GAPS = (
    (re.compile(ARROW), Gap.ARROW),
    (re.compile(f"[{re.escape(_OPENING + _CLOSING)}]"), Gap.BRACKET),
    (re.compile(r"[;；|\n/]"), Gap.SEMICOLON),
    (re.compile(r"[,，] |[.。]"), Gap.COMMA),
    (re.compile(r"[,，]"), Gap.TIGHT),
    (re.compile(r" ?(?:[、+&^∧∪和与與]|-(?!-* ?>)|\band\b) ?"), Gap.AND),
    (re.compile(r"[ '\"“”‘’]"), Gap.SPACE),
)
_FIGURE = r"\d*\.?\d+(?: ?/ ?\d+)?(?: ?%)?"
_NUMBER = rf"({_FIGURE}(?: ?[=≈] ?{_FIGURE})*)"
_MEASURE = r"(?:conf(?:idence)?|count|置信度|信賴度|计数|個數)"
# A number that punctuation marks as one, even where the items are numbers too.
_MARKED_NUMBER = re.compile(
    rf" ?(?:{_MEASURE} ?[:=]?|[:=：×]) ?{_NUMBER}| ?\({_MEASURE} ?[:=]? ?{_NUMBER}\)"
)
_BARE_NUMBER = re.compile(rf" ?\( ?{_NUMBER} ?\)|{_NUMBER}")
_NOTHING = re.compile(
    r"none|nothing|no( (frequent |strong )?(itemsets?|candidates?|rules?))?"
    r"|empty( set)?|nil|null|n/a|[∅øφϕ—–-]+|[{\[(<⟨] ?[∅ø]? ?[}\])>⟩]"
    r"|[无無空]|[没沒]有|空集合?",
    re.IGNORECASE,
)


def _plain(text: str) -> str:
    return re.sub(r"[^\S\n]+", " ", unicodedata.normalize("NFKC", text)).strip()


_FOLDS: tuple[Callable[[str], str], ...] = (lambda text: _plain(text).casefold(), _plain, str.strip)


class Vocabulary:
    """The names that an answer may use, in any letter case that keeps them apart.

    >>> [word.item for word in Vocabulary(["a", "b", "whole milk"]).words("{BA，Whole Milk}")]
    ['b', 'a', 'whole milk']
    """

    def __init__(self, names: Iterable[Item], aliases: Mapping[str, Item] | None = None) -> None:
        spelt = {str(name): name for name in names}
        self._fold = next(
            (fold for fold in _FOLDS if len(set(map(fold, spelt))) == len(spelt)), _FOLDS[-1]
        )
        spelt = {**(aliases or {}), **{notation.item(n): n for n in spelt.values()}, **spelt}
        self._names = {self._fold(text): name for text, name in spelt.items()}
        self._lengths = sorted(set(map(len, self._names)) - {0}, reverse=True)

    def words(self, typed: str) -> list[Word]:
        """The names in some text. There are none in "none"."""
        text = self._fold(typed)
        if _NOTHING.fullmatch(text.rstrip(".。")):
            return []
        words: list[Word] = []
        at, gap, depth = 0, Gap.NOTHING, 0
        while at < len(text):
            name = self._name_at(text, at)
            if words and (number := self._number_at(text, at, name)):
                if words[-1].number is not None:
                    raise Unreadable(_("Write one number after each, not two."))
                words[-1].number, at = number[1] or number[2], number.end()
            elif name:
                words.append(Word(self._names[name], gap, depth > 0))
                at, gap = at + len(name), Gap.NOTHING
            else:
                mark, kind = self._punctuation_at(text, at)
                depth += (mark in _OPENING) - (mark in _CLOSING)
                at, gap = at + len(mark), max(gap, kind)
        if not words:
            raise Unreadable(_("I found no name in that. If there are none, write “none”."))
        return words

    def _name_at(self, text: str, at: int) -> str:
        found = next(
            (name for n in self._lengths if (name := text[at : at + n]) in self._names), ""
        )
        return "" if len(found) < len("and") and text.startswith(" and ", at - 1) else found

    def _number_at(self, text: str, at: int, name: str) -> re.Match[str] | None:
        if text.startswith((" =", " :"), at) and len(self._name_at(text, at + 1)) > 1:
            return None  # a name that starts as a marked number does
        if (marked := _MARKED_NUMBER.match(text, at)) and len(name) < len(marked[0]):
            return marked
        bare = None if name else _BARE_NUMBER.match(text, at)
        if bare and (bare[1] or bare[2]) in self._names:
            return bare if text[at - 1] == "}" else None
        # Among items that are numbers, or such as I1, one more digit is a slip and no count.
        return None if bare and bare[2] and text[at - 1].isdigit() else bare

    def _punctuation_at(self, text: str, at: int) -> tuple[str, Gap]:
        if text[at] == " " and self._name_at(text, at + 1):
            return " ", Gap.SPACE
        for pattern, gap in _GAPS:
            if found := pattern.match(text, at):
                return found[0], gap
        word = next(
            (w[0] for w in re.finditer(r"\w+", text) if w.start() <= at < w.end()), text[at]
        )
        raise Unreadable(
            _("“%(word)s” is not in this data.", word=word) + did_you_mean(word, self._names)
        )
