"""A marked working in the terminal."""

from collections import Counter

from rich.console import Console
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
            text = f"{line.question.label}: {line.text}"
            _print_line(console, line.number, line.judgement.verdict, text, _remarks(line))
    if rows:
        console.print()
    _print_tally(console, marked)
    if first := marked.first_wrong:
        _print_first_wrong(console, first, explain)


def _print_line(console: Console, number: int, verdict: str, text: str, remarks: list[str]) -> None:
    sign, style = _SIGNS[verdict]
    shown = printable(" ".join(text.split()))
    line = Text.assemble((f"{number:>3} ", "dim"), (f"{sign} ", style), shown)
    console.print(line, no_wrap=verdict in ("right", "carried"), overflow="ellipsis")
    for remark in remarks:
        say(console, remark, style, _MARGIN)


def _remarks(line: MarkedLine) -> list[str]:
    judged = line.judgement
    if judged.verdict == "carried":
        return [_("Right, given your earlier answers.")]
    if judged.verdict == "unreadable":
        return [*judged.feedback, line.question.how]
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
    if verdicts["right"] and verdicts["right"] == verdicts.total():
        say(console, _("Every answer is right."), STYLES["good"])


def _print_first_wrong(console: Console, line: MarkedLine, explain: bool) -> None:
    question = line.question
    console.print()
    print_heading(
        console,
        _("First wrong step: %(label)s (line %(line)s)", label=question.label, line=line.number),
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
