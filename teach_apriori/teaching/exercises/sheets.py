"""One variant, with its run and its questions, and what a student is handed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from teach_apriori.data.text import printable
from teach_apriori.explain import notation
from teach_apriori.explain.blocks import Block, Sentence
from teach_apriori.locale import _
from teach_apriori.mining.run import Trace
from teach_apriori.teaching.exercises.manifest import ExerciseSet, Variant
from teach_apriori.teaching.handouts.document import Cover
from teach_apriori.teaching.questions import Question, scenery
from teach_apriori.teaching.working import blank_file, question_for
from teach_apriori.teaching.working.blank import conventions


@dataclass(frozen=True)
class Sheet:
    variant: Variant
    trace: Trace
    questions: Sequence[Question[Any]]

    @classmethod
    def of(cls, exercises: ExerciseSet, variant: Variant) -> "Sheet":
        trace = exercises.trace(variant)
        return cls(variant, trace, [question_for(label, trace) for label in variant.questions])

    @property
    def problem(self) -> tuple[Block, ...]:
        return scenery.baskets(self.trace), Sentence(notation.sentences(*conventions(self.trace)))

    def cover(self, shared: Cover) -> Cover:
        student = self.variant.student
        fields = (
            (_("Name"), printable(student.name)),
            (_("Student id"), printable(student.id)),
            (_("Variant"), self.variant.id),
        )
        return replace(shared, fields=fields)

    def answer_file(self) -> str:
        headers = {"variant": self.variant.id, **vars(self.variant.student)}
        return blank_file(self.trace, self.questions, headers)
