"""The lines of an answer file, each paired with the question that it answers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from teach_apriori.data.readers.thresholds import stated_thresholds
from teach_apriori.errors import InputError
from teach_apriori.locale import _
from teach_apriori.mining.run import Trace
from teach_apriori.mining.settings import Settings
from teach_apriori.teaching.questions import Question
from teach_apriori.teaching.working import freehand
from teach_apriori.teaching.working.answer_file import AnswerFile, Line
from teach_apriori.teaching.working.labels import UnknownLabel, questions_for

_DIVIDER = re.compile(r"[:：\t≈]|[=＝](?!=*>)")
_COMMENT = re.compile(r"\s([#＃]|//).*")
_THRESHOLD = re.compile(
    r"(min(imum)?[ _.-]*(sup|conf)|最小)(?!.*(count|[计計个個][数數]|[=≈] ?\d+$))", re.IGNORECASE
)
_DIVIDERS_TRIED = 24  # item names may have colons and equals signs of their own
_LONGEST_LABEL = 1000


@dataclass
class Entry:
    number: int
    meanings: list[Question[Any]]  # what its label may mean
    text: str
    label: str = ""  # as it was written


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
    for line in _uncommented(file, trace):
        try:
            if not _restates_thresholds(line.text, trace):
                entries.append(open_entry := _entry(line, trace))
        except InputError as error:
            if open_entry and not open_entry.text and freehand.is_table_head(line.text):
                continue
            if open_entry and _continues(open_entry, line, error):
                open_entry.text = f"{open_entry.text}\n{line.text}".strip()
                continue
            open_entry = None
            if found := _freehand(line, trace):
                entries += found
            else:
                strays.append(Stray(line.number, line.text, str(error)))
    return entries, strays


def _uncommented(file: AnswerFile, trace: Trace) -> Iterable[Line]:
    # An item's name may hold what would otherwise start a comment.
    if any(_COMMENT.search(f" {item} ") for item in trace.baskets.items):
        return file.lines
    return (replace(line, text=_COMMENT.sub("", line.text)) for line in file.lines)


def _restates_thresholds(text: str, trace: Trace) -> bool:
    """Whether a line only copies the run's thresholds, as “min_sup = 60%” does."""
    stated = stated_thresholds([text]) if _THRESHOLD.match(text) else None
    if not stated or not (stated.min_support or stated.min_confidence):
        return False
    copied, settings = Settings.of(**vars(stated)), trace.settings
    least = ceil((copied.min_support or 0) * len(trace.baskets)) or stated.min_count
    other_confidence = stated.min_confidence and copied.min_confidence != settings.min_confidence
    if least not in (None, trace.min_count) or other_confidence:
        raise InputError(_("This check uses another threshold. Set yours with -s and -c."))
    return True


def _freehand(line: Line, trace: Trace) -> list[Entry]:
    try:
        texts = freehand.labelled(line.text[:_LONGEST_LABEL])
        return [_entry(replace(line, text=text), trace) for text in texts]
    except InputError:
        return []


def _entry(line: Line, trace: Trace) -> Entry:
    """Split at the first divider that has a whole label before it."""
    text, problem = freehand.label_first(line.text), None
    cuts = [found.span() for found in _DIVIDER.finditer(text[:_LONGEST_LABEL])][:_DIVIDERS_TRIED]
    if not cuts and len(text) < _LONGEST_LABEL:
        cuts = [(len(text), len(text))]
    for start, end in cuts:
        label = text[:start]
        try:
            meanings, answer = questions_for(label, trace), text[end:].lstrip(":：=\t ")
            return Entry(line.number, meanings, freehand.outcome(answer), label.strip())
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
