"""What a sheet asks. Every variant of a set has the same kinds of question, in the same order.

A whole level is one question, so that no question gives away the answer to an earlier one.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, TypeAlias

from teach_apriori.errors import InputError
from teach_apriori.locale import _
from teach_apriori.mining.patterns import Rule
from teach_apriori.mining.run import ALGORITHMS, Trace
from teach_apriori.mining.settings import check_choice
from teach_apriori.teaching.questions import TOPICS, Question, ask, questions_on
from teach_apriori.teaching.solver import Solver

Questions: TypeAlias = list[Question[Any]]

_ALGORITHM_OF = {
    "join": "apriori",
    "prune": "apriori",
    "intersection": "eclat",
    "insertion": "fpgrowth",
    "pattern-base": "fpgrowth",
}
_LEVELS: dict[str, dict[int, tuple[str, ...]]] = {
    "apriori": {
        1: ("counts", "frequent"),
        2: ("join", "counts", "frequent"),
        3: ("join", "prune", "counts", "frequent"),
    },
    "eclat": dict.fromkeys((1, 2, 3), ("id-lists", "frequent")),
    "fpgrowth": {1: ("counts", "frequent"), 2: ("frequent",), 3: ("frequent",)},
}
_USUAL_TOPICS = ("rules", "lift")  # with all that they rest on, these are a whole run


def algorithm_for(topics: Sequence[str], algorithm: str | None) -> str:
    """The algorithm that was asked for, or else the one whose steps the topics are."""
    for topic in topics:
        check_choice("topic", topic, TOPICS)
    own = [topic for topic in topics if topic in _ALGORITHM_OF]
    algorithm = algorithm or (_ALGORITHM_OF[own[0]] if own else "apriori")
    check_choice("algorithm", algorithm, ALGORITHMS)
    for topic in own:
        if _ALGORITHM_OF[topic] != algorithm:
            raise InputError(
                _(
                    "The topic %(topic)s is a step of %(own)s, not of %(algorithm)s. "
                    "Leave it out, or make a set of its own.",
                    topic=topic,
                    own=_ALGORITHM_OF[topic],
                    algorithm=algorithm,
                )
            )
    return algorithm


def plan(trace: Trace, topics: Sequence[str], random: Random) -> Questions:
    """The topics' questions and those they rest on; none if this data has no telling rules."""
    wanted = set(topics or _USUAL_TOPICS)
    if not (rules := _contrasting_rules(trace, random)):
        return []
    search = list(_search(trace))
    while search and not wanted & {"rules", "closed", search[-1].topic} - {"support"}:
        search.pop()
    asked = search + (_supports(trace, rules) if "support" in wanted else [])
    if "closed" in wanted:
        asked += ask("closed", trace), ask("maximal", trace)
    if "rules" in wanted:
        asked.append(ask("confident", trace, size=3))
    measures = ("confidence", "lift", "meaning") if "lift" in wanted else wanted & {"confidence"}
    return asked + [
        ask(kind, trace, antecedent=rule.antecedent, consequent=rule.consequent)
        for rule in rules
        for kind in measures
    ]


def headings(labels: Sequence[str]) -> tuple[str, ...]:
    """Names for the questions that suit every variant, whatever its own rules and items are.

    >>> headings(["L3", "conf(A -> B)", "conf(C -> A)"])
    ('L3', 'conf 1', 'conf 2')
    """
    seen = Counter[str]()

    def heading(label: str) -> str:
        name, bracket, _subject = label.partition("(")
        seen[name] += 1
        return f"{name} {seen[name]}" if bracket else name

    return tuple(map(heading, labels))


def _search(trace: Trace) -> Iterator[Question[Any]]:
    yield ask("min-count", trace)
    for size, kinds in _LEVELS[trace.settings.algorithm].items():
        yield from (ask(kind, trace, size=size) for kind in kinds)
        if size == 1 and trace.settings.algorithm == "fpgrowth":
            yield from _tree(trace)


def _tree(trace: Trace) -> Questions:
    """The basket that changes most as it goes in, and the two longest pattern bases."""
    order = ask("order", trace)

    def changes(basket: str) -> tuple[bool, bool, int]:
        written = trace.baskets[trace.baskets.ids.index(basket)]
        kept = tuple(item for item in written if item in order.answer)
        return kept != Solver(trace).path(written, order.answer), kept != written, len(kept)

    basket = ask("sorted", trace, basket=max(trace.baskets.ids, key=changes))
    # By name, since the order of the search would give away the order of the tree.
    bases = sorted(list(questions_on("pattern-base", trace))[:2], key=lambda base: base.label)
    return [order, basket, ask("tree", trace), *bases]


def _supports(trace: Trace, rules: Sequence[Rule]) -> Questions:
    first, second = (rule.antecedent + rule.consequent for rule in rules)
    return [
        ask("count", trace, itemset=first),
        ask("support", trace, itemset=second),
        ask("support", trace, itemset={*first, *second}),
    ]


def _contrasting_rules(trace: Trace, random: Random) -> list[Rule]:
    """A confident rule that misleads and one that does not, in either order.

    They are rules of two pairs: to name a rule of a triple would give the triple away.
    """
    lopsided = [
        rule
        for rule in trace.rules
        if len(rule.antecedent + rule.consequent) == 2
        and rule.antecedent_count != rule.consequent_count
    ]
    below, above = [r for r in lopsided if r.lift < 1], [r for r in lopsided if r.lift > 1]
    return random.sample([random.choice(below), random.choice(above)], 2) if below and above else []
