"""From a label, however it is spelt, to the question that it names."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from teach_apriori.errors import InputError
from teach_apriori.locale import _
from teach_apriori.mining.run import Trace
from teach_apriori.teaching.answers.lists import read_items, read_rules
from teach_apriori.teaching.answers.words import ARROW
from teach_apriori.teaching.questions import KINDS, Question
from teach_apriori.teaching.questions.pattern_base import in_tree_order
from teach_apriori.teaching.questions.shapes import basket_ids, item_names
from teach_apriori.teaching.solver import Solver

# Between a label's own words, any of these will do for a space: min_count, C3-pruned, C3 (pruned).
_SPACE = r"[\s_(-]"
_TARGET = re.compile(r"\(\?P<(itemset|rule|basket|suffix)>")
_PATTERNS = [
    (
        re.compile(_TARGET.sub(r"(?: of\\b| for\\b)?\g<0>", spelling).replace(" ", _SPACE), re.I),
        kind,
    )
    for kind in KINDS.values()
    for spelling in kind.spellings
]


class UnknownLabel(InputError):
    """The text is not shaped like any label."""


def question_for(label: str, trace: Trace) -> Question[Any]:
    return questions_for(label, trace)[0]


def questions_for(label: str, trace: Trace) -> list[Question[Any]]:
    """What a label may mean. Books differ on whether a bare "C3" is before or after pruning."""
    found, problem = [], None
    for kind, parts in _matches(label):
        try:
            found.append(kind(trace, **_fields(parts, trace)))
        except InputError as error:
            problem = problem or error
    if not found:
        raise problem or UnknownLabel(
            _("“%(label)s” is not a label that I know.", label=label.strip())
        )
    return found


def _matches(label: str) -> Iterator[tuple[type[Question[Any]], dict[str, str]]]:
    text = " ".join(unicodedata.normalize("NFKC", label).split())
    text = re.sub(r"^([CLFclf])_\{?(\d+)\}?", r"\1\2", text)
    text = re.sub(r"^([CLFclf]\d+) ?\((\D+)\)$", r"\1 \2", text)
    for pattern, kind in _PATTERNS:
        if match := pattern.fullmatch(text):
            parts = match.groupdict()
            # support(a, b) is of an itemset, and support(a -> b) of a rule.
            if ("rule" in parts) == bool(re.search(ARROW, text)) or kind.topic != "support":
                yield kind, parts


def _fields(parts: dict[str, str], trace: Trace) -> dict[str, Any]:
    itemset, names = Solver(trace).itemset, item_names(trace.baskets)
    match parts:
        case {"size": size}:
            return {"size": int(size)}
        case {"rule": text}:
            rules = read_rules(text, names)
            if len(rules) != 1:
                raise InputError(_("A rule needs an arrow, as in x -> y."))
            return {"antecedent": itemset(rules[0][0]), "consequent": itemset(rules[0][1])}
        case {"basket": text} if ids := read_items(text, basket_ids(trace.baskets)):
            return {"basket": ids[0]}
        case {"itemset": text} if items := read_items(text, names):
            return {"itemset": itemset(items)}
        case {"suffix": text} if items := read_items(text, names):
            return {"suffix": in_tree_order(trace, items)}
    if parts:
        raise InputError(_("Name at least one item."))
    return {}
