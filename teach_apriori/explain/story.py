"""A whole trace, told in order. Each kind of record has its narrator."""

from collections.abc import Callable, Iterator

from teach_apriori.explain import branches, levels, opening, rules, summary, supersets, trees
from teach_apriori.explain.steps import FOLDED, Fold, Phase
from teach_apriori.mining.run import Trace

SEARCHES: dict[str, Callable[[Trace, Fold], Iterator[Phase]]] = {
    "apriori": levels.tell,
    "eclat": branches.tell,
    "fpgrowth": trees.tell,
}


def tell(trace: Trace, fold: Fold = FOLDED) -> Iterator[Phase]:
    """The phases of a trace, from the baskets to what the rules mean."""
    yield opening.baskets(trace, fold)
    yield opening.threshold(trace)
    yield from SEARCHES[trace.settings.algorithm](trace, fold)
    yield summary.stop(trace)
    yield from ending(trace, fold)


def ending(trace: Trace, fold: Fold = FOLDED) -> Iterator[Phase]:
    """The phases after the search, which alone depend on the minimum confidence."""
    if trace.condensed and len(trace.condensed.ids):
        yield supersets.tell(trace, trace.condensed, fold)
    if trace.settings.rules:
        yield from rules.tell(trace, fold)
    yield summary.closing(trace, fold)
