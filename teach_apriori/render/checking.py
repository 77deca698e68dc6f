"""A marked working in the terminal."""

import re
from collections import Counter

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from teach_apriori.data.text import printable
from teach_apriori.explain import notation
from teach_apriori.explain.blocks import SIGNS
from teach_apriori.explain.opening import some_baskets
from teach_apriori.locale import N_, _
from teach_apriori.mining.run import Trace
from teach_apriori.render.asking import say, show_working
from teach_apriori.render.terminal import print_heading
from teach_apriori.render.terminal_table import STYLES
from teach_apriori.teaching.working import Marked, MarkedLine
from teach_apriori.teaching.working.blank import conventions
from teach_apriori.teaching.working.entries import Stray

_SIGNS = {
    "right": (SIGNS["good"], STYLES["good"]),
    "carried": ("↳", STYLES["marked"]),
    "wrong": (SIGNS["bad"], STYLES["bad"]),
    "unreadable": ("?", "yellow"),
}
_TALLIES = {
    "right": N_("Right: %(n)s"),
    "carried": N_("Right from your own earlier answers: %(n)s"),
    "wrong": N_("Wrong: %(n)s"),
    "unreadable": N_("Not read: %(n)s"),
    "blank": N_("Still blank: %(n)s"),
}
_MARGIN = 6


def print_marked(console: Console, trace: Trace, marked: Marked, explain: bool) -> None:
    data = _("The data is %(baskets)s.", baskets=some_baskets(len(trace.baskets)))
    say(console, notation.sentences(data, *conventions(trace)), "dim")
    console.print()
    answered = [line for line in marked.lines if line.judgement.verdict != "blank"]
    rows: list[MarkedLine | Stray] = [*answered, *marked.strays]
    for line in sorted(rows, key=lambda line: line.number):
        if isinstance(line, Stray):
            _print_line(console, line.number, "unreadable", line.text, [line.reason])
        else:
            text = f"{_label(line)}: {line.text}"
            _print_line(console, line.number, line.judgement.verdict, text, _remarks(line))
    if rows:
        console.print()
    _print_tally(console, marked)
    if first := marked.first_wrong:
        _print_first_wrong(console, first, explain)


def _label(line: MarkedLine) -> str:
    """The stored label shows how a line was understood, but one written in Chinese stays so."""
    in_chinese = set(re.findall("[一-鿿]", line.label)) - set(line.question.label)
    return line.label if in_chinese else line.question.label


def _print_line(console: Console, number: int, verdict: str, text: str, remarks: list[str]) -> None:
    sign, style = _SIGNS[verdict]
    shown = printable(" ".join(text.split()))
    accepted = verdict in ("right", "carried")
    row = Table.grid(
        Column(min_width=_MARGIN, no_wrap=True), Column(overflow="ellipsis" if accepted else "fold")
    )
    margin = Text.assemble((f"{number:>3} ", "dim"), (f"{sign} ", style))
    row.add_row(margin, Text(shown, no_wrap=accepted))
    console.print(row)
    for remark in remarks:
        say(console, remark, style, _MARGIN)


def _remarks(line: MarkedLine) -> list[str]:
    judged = line.judgement
    if judged.verdict == "carried":
        return [_("Right, given your earlier answers.")]
    if judged.verdict == "unreadable":
        return [*judged.feedback, line.question.how]
    if judged.verdict == "wrong" and line.expected != line.question.answer_text:
        return [*judged.feedback, _("This goes by your own earlier answers, so mend those first.")]
    return list(judged.feedback)


def _print_tally(console: Console, marked: Marked) -> None:
    verdicts = Counter[str](
        line.judgement.verdict
        for line in marked.lines
        if line.weight or line.judgement.verdict != "blank"
    )
    verdicts["unreadable"] += len(marked.strays)
    parts = (_(words, n=verdicts[key]) for key, words in _TALLIES.items() if verdicts[key])
    say(console, " · ".join(parts), "bold")
    if marked.strays:
        say(console, _("For labels to copy, run: teach-apriori check --template"), "dim")
    if verdicts["right"] and verdicts["right"] == verdicts.total():
        say(console, _("Every answer is right."), STYLES["good"])


def _print_first_wrong(console: Console, line: MarkedLine, explain: bool) -> None:
    question = line.question
    console.print()
    print_heading(
        console,
        _("First wrong step: %(label)s (line %(line)s)", label=_label(line), line=line.number),
    )
    say(console, question.prompt, "bold")
    if question.topic in ("join", "prune", "insertion", "pattern-base"):
        note = _("If your course uses another item order or join, say so with --order or --join.")
        say(console, note, "dim")
    if explain:
        show_working(console, question)
        return
    say(console, _("Hint: %(hint)s", hint=question.hints[0]))
    say(console, _("Mend it and check again, or add --explain to see it worked through."), "dim")
