"""Working as textbooks print it, put into the form of a label and its answer."""

import re
import unicodedata

from teach_apriori.teaching.answers.words import ARROW

_MEASURE = re.compile(
    r"[\s,;:(\[]+(?P<name>sup(?:port|p)?|conf(?:idence)?|lift|[sc](?= ?=)"
    r"|支持度|置信度|信賴度|提升度)"
    r"\s*[=:]?\s*(?=[\d.(]|sup|count|σ)",
    re.IGNORECASE,
)
_TABLE_HEAD = re.compile(
    r"[|\s]*(items?( ?sets?)?|candidates?|(候[选選])?[项項]目?集?)[|\s,]*"
    r"(sup(port)?\.?[ _]?(count)?|count|freq\w*|t?id.?(set|list)s?|支持\w*|[计計个個][数數])[|\s]*"
    r"|[-|:+ ]+",
    re.IGNORECASE,
)
_SET = r"(?P<set>\{[^{}]+\})"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE | re.DOTALL), labelled)
    for pattern, labelled in (
        (r"P ?\((?P<then>[^|]+)\|(?P<given>[^|=]+)\) ?=", r"conf(\g<given> -> \g<then>) ="),
        (r"lift ?\((?P<a>[^,>→⇒]+),(?P<b>[^,>→⇒]+)\) ?=", r"lift(\g<a> -> \g<b>) ="),
        (r"t\((?P<a>[^()]+)\) ?∩ ?t\((?P<b>[^()]+)\) ?=", r"ids(\g<a>, \g<b>) ="),
        (rf"(?P<rule>[^:=]+(?:{ARROW})[^:=]+)[:=](?=[\d\s./%=]+$)", r"conf(\g<rule>) ="),
        (_SET + r"\s*[:=]?\s*(?=\d+$)", r"count\g<set> = "),
        (_SET + r"\s*[:=]\s*(?=\{[^{}]*\}$)", r"ids\g<set> = "),
    )
]
_STEP_AFTER = re.compile(
    r"(C ?\d+) ?[:=：](.*?)[(（]?((?:after|before) pruning|剪枝[前后後])[)）]?", re.IGNORECASE
)
# What is written on the way to an answer: L1 ⋈ L1 =, or t(a) ∩ t(b) =.
_ON_THE_WAY = re.compile(
    r"\A(?:(?:[^=;\n∩⋈⨝]*[∩⋈⨝][^=;\n]*|[LF]\d ?(?:[x×*∞]|join) ?[LF]\d ?)=\s*)+", re.IGNORECASE
)


def labelled(text: str) -> list[str]:
    """The labelled lines that a line with no label stands for. Most stand for none.

    >>> labelled("a ⇒ b [support = 40%, confidence = 2/3]")
    ['support(a ⇒ b) = 40%', 'confidence(a ⇒ b) = 2/3']
    >>> labelled("P(b|a) = 0.5"), labelled("{a, b}: 3")
    (['conf(a -> b) = 0.5'], ['count{a, b} = 3'])
    """
    text = unicodedata.normalize("NFKC", text)
    rule, *measures = _MEASURE.split(text)
    if measures and re.search(ARROW, rule):
        named = zip(measures[::2], map(_unbracketed, measures[1::2]), strict=True)
        return [f"{name}({rule}) = {value}" for name, value in named]
    for pattern, label in _REWRITES:
        if found := pattern.match(text):
            return [found.expand(label) + text[found.end() :]]
    return []


def label_first(text: str) -> str:
    """A line with all of its label before its answer.

    >>> label_first("C3 = {a, b, c} (after pruning)")
    'C3 after pruning: {a, b, c} '
    """
    found = _STEP_AFTER.fullmatch(text)
    return found.expand(r"\1 \3:\2") if found else text


def outcome(answer: str) -> str:
    """An answer without the join or the intersection that leads to it."""
    return _ON_THE_WAY.sub("", answer)


def is_table_head(text: str) -> bool:
    """Whether a line only heads or rules a table, as “Itemset  Sup. count” does."""
    return bool(_TABLE_HEAD.fullmatch(text))


def _unbracketed(value: str) -> str:
    """A value without the bracket that closes the list it was in."""
    value = value.rstrip(" ,;.。]")
    return value.removesuffix(")") if value.count(")") > value.count("(") else value
