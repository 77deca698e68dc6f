"""The lines of an answer file, each paired with the question that it answers."""

import re
from dataclasses import dataclass, replace
from typing import Any

from teach_apriori.errors import InputError
from teach_apriori.locale import _
from teach_apriori.mining.run import Trace
from teach_apriori.teaching.questions import Question
from teach_apriori.teaching.working.answer_file import AnswerFile, Line
from teach_apriori.teaching.working.labels import UnknownLabel, questions_for

_DIVIDER = re.compile(r"[:：\t≈]|[=＝](?!=*>)")
_COMMENT = re.compile(r"\s([#＃]|//).*")
_DIVIDERS_TRIED = 24  # item names may have colons and equals signs of their own
_LONGEST_LABEL = 1000


@dataclass
class Entry:
    number: int
    meanings: list[Question[Any]]  # what its label may mean
    text: str


@dataclass(frozen=True)
class Stray:
    """A line that could not be used, and why."""

    number: int
    text: str
    reason: str


def entries_of(file: AnswerFile, trace: Trace) -> tuple[list[Entry], list[Stray]]:
    entries: list[Entry] = []
    strays: list[Stray] = []
    open_entry = None
    # An item's name may hold what would otherwise start a comment.
    commented = not any(_COMMENT.search(f" {item} ") for item in trace.baskets.items)
    for written in file.lines:
        line = replace(written, text=_COMMENT.sub("", written.text)) if commented else written
        try:
            entries.append(open_entry := _entry(line, trace))
        except InputError as error:
            if open_entry and _continues(open_entry, line, error):
                open_entry.text = f"{open_entry.text}\n{line.text}".strip()
            else:
                strays.append(Stray(line.number, line.text, str(error)))
                open_entry = None
    return entries, strays


def _entry(line: Line, trace: Trace) -> Entry:
    """Split at the first divider that has a whole label before it."""
    text, problem = line.text, None
    cuts = [found.span() for found in _DIVIDER.finditer(text[:_LONGEST_LABEL])][:_DIVIDERS_TRIED]
    if not cuts and len(text) < _LONGEST_LABEL:
        cuts = [(len(text), len(text))]
    for start, end in cuts:
        label = text[:start]
        try:
            return Entry(line.number, questions_for(label, trace), text[end:].lstrip(":：=\t "))
        except InputError as error:
            if problem is None or isinstance(problem, UnknownLabel) > isinstance(
                error, UnknownLabel
            ):
                problem = error
    raise problem or UnknownLabel(_("A line needs a label, a colon, and then the answer."))


def _continues(entry: Entry, line: Line, error: InputError) -> bool:
    """Whether a line with no label is more of the answer above it, and not a heading or a slip."""
    if isinstance(error, UnknownLabel) and line.indented:
        return True
    verdicts = (question.judge(line.text).verdict for question in entry.meanings)
    takes_more = not entry.text or isinstance(entry.meanings[0].answer, tuple)
    return takes_more and any(verdict != "unreadable" for verdict in verdicts)
