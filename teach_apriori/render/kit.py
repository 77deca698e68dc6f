"""The files of an exercise set, by their names within its folder."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from teach_apriori.explain.opening import ALGORITHM_NAMES
from teach_apriori.mining.settings import check_choice
from teach_apriori.render.documents import FORMATS, Layout, printer
from teach_apriori.render.quizzes import BANKS
from teach_apriori.render.quizzes.bank import Bank, Exercise
from teach_apriori.teaching.exercises.manifest import MANIFEST, ExerciseSet, Variant, manifest_text
from teach_apriori.teaching.exercises.plan import headings
from teach_apriori.teaching.exercises.sheets import Sheet
from teach_apriori.teaching.handouts.document import Cover, Document
from teach_apriori.teaching.handouts.worksheet import answer_key, worksheet
from teach_apriori.teaching.marking.tables import blank_answers

Files: TypeAlias = dict[str, str | bytes]


class Kit:
    """Takes the sheets one at a time. Only `students/` is for students to see."""

    def __init__(self, formats: Sequence[str], cover: Cover, layout: Layout) -> None:
        for name in formats:
            check_choice("format", name, [*FORMATS, *BANKS])
        self._cover, self._layout = cover, layout
        self._printers = {name: printer(name, layout) for name in formats if name in FORMATS}
        self._banks = [BANKS[name] for name in formats if name in BANKS]
        self._variants: list[Variant] = []
        self._worksheets: list[Document] = []
        self._exercises: list[Exercise] = []
        self._files: Files = {}

    def add(self, sheet: Sheet) -> None:
        variant, cover = sheet.variant, sheet.cover(self._cover)
        self._variants.append(variant)
        self._files[f"students/{variant.stem}.txt"] = sheet.answer_file()
        if self._printers:
            self._worksheets.append(blanks := worksheet(sheet.trace, cover, variant.questions))
            key = answer_key(sheet.trace, cover, variant.questions)
            for extension, press in self._printers.items():
                self._files[f"students/{variant.stem}.{extension}"] = press.render(blanks)
                self._files[f"keys/{variant.stem}-key.{extension}"] = press.render(key)
        if self._banks:
            self._exercises.append(Exercise.of(sheet))

    def finish(self, empty: ExerciseSet) -> Files:
        """Every file, with those that are about the whole set. `empty` has no variants yet."""
        exercises = replace(
            empty,
            title=self._cover.title,
            course=self._cover.course,
            questions=headings(self._variants[0].questions),
            variants=tuple(self._variants),
        )
        files = self._files | dict(self._shared(exercises))
        return files | {MANIFEST: manifest_text(replace(exercises, files=tuple(files)))}

    def _shared(self, exercises: ExerciseSet) -> Iterator[tuple[str, str | bytes]]:
        yield "answers.csv", blank_answers(exercises)
        for extension, press in self._printers.items():
            yield f"all-sheets.{extension}", press.render(*self._worksheets)
        title = exercises.title or ALGORITHM_NAMES[exercises.algorithm]
        bank = Bank(title, exercises.questions, self._exercises, self._layout.templates)
        yield from ((name, write(bank)) for name, write in self._banks)
