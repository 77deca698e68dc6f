"""Lists of itemsets, rules, paths and id lists, however they are punctuated."""

import re
from collections.abc import Callable
from itertools import combinations, pairwise
from typing import NamedTuple

from teach_apriori.data.baskets import Items
from teach_apriori.explain import notation
from teach_apriori.locale import _
from teach_apriori.teaching.answers.numbers import Unreadable, as_whole, read_number
from teach_apriori.teaching.answers.words import Gap, Vocabulary, Word

_ID_LIST = re.compile(
    r'[\s,;，；、]*((?:"[^"]*"|[^"])+?)[:=：＝]\s*'
    r"([{｛\[(][^}｝\])]*[}｝\])]|[^;；\n:=：＝]*(?=[;；\n]|$))[\s,;，；.。]*"
)


class Entry(NamedTuple):
    """Some items as they were written, and the text of any number after them."""

    items: Items
    number: str | None


class RuleEntry(NamedTuple):
    antecedent: Items
    consequent: Items
    number: str | None


def read_items(text: str, names: Vocabulary) -> Items:
    """One itemset or path, in the order written."""
    return _entry(names.words(text)).items


def read_itemsets(text: str, names: Vocabulary, size: int | None = None) -> list[Entry]:
    """Several itemsets. Knowing their size settles what a comma or a space divides.

    >>> [entry.items for entry in read_itemsets("AB, c a", Vocabulary("abc"), 2)]
    [('a', 'b'), ('c', 'a')]
    """
    words = names.words(text)
    if any(word.gap is Gap.ARROW for word in words):
        raise Unreadable(_("That looks like a rule. This question asks for itemsets."))
    runs = _split(words, lambda before, word: word.gap >= Gap.SEMICOLON or bool(before.number))
    return [_entry(group) for run in runs for group in _itemsets_in(run, size, len(runs) == 1)]


def read_counted(text: str, names: Vocabulary) -> list[tuple[Items, str]]:
    """Itemsets or paths that each end with a number."""
    return [(_entry(run).items, _number_of(run)) for run in _counted(names.words(text))]


def read_paths(text: str, names: Vocabulary) -> list[list[tuple[Items, int]]]:
    """The ways to read paths with counts. `a:2, b:2` is two paths, or one counted at every item.

    >>> read_paths("a:2, b:2; b:1", Vocabulary("ab"))[1]
    [(('a', 'b'), 2), (('b',), 1)]
    """
    short = _counted(names.words(text))
    long: list[list[Word]] = []
    for run in short:
        if long and _goes_on(long[-1], run):
            long[-1] = long[-1] + run
        else:
            long.append(run)
    return [
        [(_entry(run).items, read_whole(_number_of(run))) for run in runs] for runs in (short, long)
    ]


def read_branches(text: str, names: Vocabulary) -> list[tuple[Items, int]]:
    """The nodes of a tree, from its branches: each as its path from the root, and its count.

    >>> read_branches("a:3 b:2; a:3 c:1", Vocabulary("abc"))
    [(('a',), 3), (('a', 'b'), 2), (('a',), 3), (('a', 'c'), 1)]
    """
    words = names.words(re.sub(r"(?i)\b(root|null)\s*(-+>|→)", "", text))
    branches = _split(words, lambda _before, word: word.gap in (Gap.SEMICOLON, Gap.BRACKET))
    return [
        (tuple(word.item for word in branch[:depth]), read_whole(_number_of([node])))
        for branch in branches
        for depth, node in enumerate(branch, 1)
    ]


def read_id_lists(text: str, names: Vocabulary, ids: Vocabulary) -> list[tuple[Items, Items]]:
    """Itemsets, each with the ids of its baskets: {a, b} = {1, 2}; {a, c} = {2}."""
    lists, at = [], 0
    while entry := _ID_LIST.match(text, at):
        lists.append((read_items(entry[1], names), read_items(entry[2], ids)))
        at = entry.end()
    if at < len(text) and (at or names.words(text)):
        raise Unreadable(_("Each itemset needs its list of ids after it."))
    return lists


def read_rules(text: str, names: Vocabulary, size: int | None = None) -> list[RuleEntry]:
    """Several rules. `size` is how many items each has, if that is known."""
    words = names.words(text)
    if not words:
        return []
    left, *middles = _split(words, lambda _before, word: word.gap is Gap.ARROW)
    if not middles:
        raise Unreadable(_("A rule needs an arrow, as in x -> y."))
    rules = []
    for middle in middles[:-1]:
        cut = _end_of_rule(left, middle, size)
        rules.append(RuleEntry(_entry(left).items, *_entry(middle[:cut])))
        left = middle[cut:]
    return [*rules, RuleEntry(_entry(left).items, *_entry(middles[-1]))]


def read_whole(text: str) -> int:
    return as_whole(read_number(text, whole=True))


def _counted(words: list[Word]) -> list[list[Word]]:
    return _split(words, lambda before, word: _ends(before, word, Gap.SEMICOLON))


def _goes_on(path: list[Word], run: list[Word]) -> bool:
    """Whether a run is one more item of a path whose items all carry the same count."""
    word, *others = run
    parted = word.gap in (Gap.SEMICOLON, Gap.BRACKET)
    alike = all(before.number == word.number and before.item != word.item for before in path)
    return alike and not parted and not others


def _ends(before: Word, word: Word, least: Gap) -> bool:
    return before.number is not None or least <= word.gap < Gap.ARROW


def _split(words: list[Word], divides: Callable[[Word, Word], bool]) -> list[list[Word]]:
    runs = [words[:1]] if words else []
    for before, word in pairwise(words):
        if divides(before, word):
            runs.append([])
        runs[-1].append(word)
    return runs


def _split_at(run: list[Word], gaps: tuple[Gap, ...]) -> list[list[Word]]:
    return _split(run, lambda _before, word: word.gap in gaps)


def _itemsets_in(run: list[Word], size: int | None, alone: bool) -> list[list[Word]]:
    """Divide names that no semicolon or bracket divides."""
    gaps = sorted({word.gap for word in run[1:]})
    for how_many in range(len(gaps) + 1):
        for dividers in combinations(gaps, how_many):
            if all(len(group) == size for group in _split_at(run, dividers)):
                return _split_at(run, dividers)
    if Gap.NOTHING in gaps:
        return _split_at(run, tuple(gaps[1:]))
    if run[0].bracketed or not alone or (size and len(gaps) == 1):
        return [run]
    commas = (Gap.COMMA,) if Gap.COMMA in gaps else (Gap.TIGHT,)
    return _split_at(run, commas)


def _end_of_rule(antecedent: list[Word], middle: list[Word], size: int | None) -> int:
    """Where, between two arrows, one rule's consequent ends and the next rule starts."""
    cuts = range(1, len(middle))
    if plain := [i for i in cuts if _ends(middle[i - 1], middle[i], Gap.SEMICOLON)]:
        return plain[0]
    left = {word.item for word in antecedent}
    sound = [i for i in cuts if len(left | {w.item for w in middle[:i]}) == len(left) + i]
    likely = [i for i in sound if len(left) + i == size] or sound or list(cuts)
    widest = [i for i in likely if middle[i].gap == max(middle[j].gap for j in likely)]
    if len(widest) != 1:
        raise Unreadable(_("I cannot tell where one rule ends. Put a semicolon between rules."))
    return widest[0]


def _entry(words: list[Word]) -> Entry:
    items = tuple(dict.fromkeys(word.item for word in words))
    return Entry(items, words[-1].number if words else None)


def _number_of(run: list[Word]) -> str:
    items, number = _entry(run)
    if number is None:
        raise Unreadable(_("%(items)s needs its count after it.", items=notation.items(items)))
    return number
