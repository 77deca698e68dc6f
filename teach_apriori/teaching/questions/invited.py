"""The mistakes that some data invites."""

from contextlib import suppress
from itertools import islice

from teach_apriori.errors import LimitError
from teach_apriori.mining.run import Trace
from teach_apriori.teaching.mistakes import MISTAKES
from teach_apriori.teaching.mistakes.mistake import Diagnosis
from teach_apriori.teaching.questions import KINDS

_ONLY_IN = {
    "join": "apriori",
    "prune": "apriori",
    "intersection": "eclat",
    "insertion": "fpgrowth",
    "pattern-base": "fpgrowth",
}
_QUESTIONS_TRIED = 40


def invited(trace: Trace) -> list[Diagnosis]:
    """Each mistake that would change an answer of this run, in this run's numbers."""
    found: dict[str, Diagnosis] = {}
    for name, mistake in MISTAKES.items():
        for kind in filter(lambda kind: _is_part_of(trace, kind), mistake.traps):
            with suppress(LimitError):
                for question in islice(KINDS[kind].on(trace), _QUESTIONS_TRIED):
                    value = question.solve(astray := mistake(question.solver))
                    if value != question.answer:
                        subjects = question.subjects(value, question.answer)
                        found.setdefault(name, astray.diagnosis(subjects))
                        break
    return list(found.values())


def _is_part_of(trace: Trace, kind: str) -> bool:
    settings, topic = trace.settings, KINDS[kind].topic
    if topic in ("rules", "confidence", "lift"):
        return settings.rules
    if topic in ("closed", "min-count"):
        return settings.condensed if topic == "closed" else settings.min_support is not None
    return _ONLY_IN.get(topic, settings.algorithm) == settings.algorithm
