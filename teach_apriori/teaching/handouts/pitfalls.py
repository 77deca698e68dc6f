"""Notes on the mistakes that some data invites."""

from collections.abc import Iterator

from teach_apriori.locale import _
from teach_apriori.mining.run import Trace
from teach_apriori.teaching.handouts.document import Box, Passage
from teach_apriori.teaching.mistakes import MISTAKES
from teach_apriori.teaching.questions.invited import invited

# The kinds of question to warn about. Those that only some data can spoil come first.
_KINDS = (
    *("closed", "maximal", "sorted", "pattern-base", "intersection"),
    *("min-count", "frequent", "meaning", "prune", "confidence", "lift", "count", "join"),
)
_MOST = 5


def pitfalls(trace: Trace) -> Iterator[Box]:
    """One mistake for each of a few kinds of question, in the order of the work."""
    found = invited(trace)
    firsts = (next((d for d in found if kind in MISTAKES[d.name].traps), None) for kind in _KINDS)
    chosen = list(dict.fromkeys(filter(None, firsts)))[:_MOST]
    if notes := tuple(Passage(d.title, d.text) for d in found if d in chosen):
        yield Box(_("Common mistakes, and what a marker would say"), notes)
