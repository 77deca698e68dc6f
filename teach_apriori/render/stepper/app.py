"""The Textual app: a position among the frames, and the keys that move it."""

from bisect import bisect_right
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.containers import Container, Vertical, VerticalScroll
from textual.events import Key
from textual.screen import Screen
from textual.widgets import Static

from teach_apriori.explain.pseudocode import pseudocode
from teach_apriori.explain.steps import Fold, Step
from teach_apriori.explain.story import tell
from teach_apriori.locale import _
from teach_apriori.mining.events import BasketInserted
from teach_apriori.mining.run import Trace
from teach_apriori.render.paragraph import Paragraph
from teach_apriori.render.stepper import panels
from teach_apriori.render.stepper.dialogs import Keys, Outline
from teach_apriori.render.stepper.frames import frames
from teach_apriori.render.stepper.quiz import Quiz
from teach_apriori.teaching.predict import predict

_WIDE = 120  # columns; from here on the panels stand at the side, and not on top


class Stepper(App[None]):
    CSS_PATH = "stepper.tcss"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        ("right,space,enter,l", "forward"),
        ("left,backspace,h", "backward"),
        ("pagedown", "phase(1)"),
        ("pageup", "phase(-1)"),
        ("home", "jump(0)"),
        ("end", "jump(-1)"),
        ("down,j", "scroll(1)"),
        ("up,k", "scroll(-1)"),
        ("g", "outline"),
        ("p", "predict"),
        ("b", "panels"),
        ("question_mark,f1", "keys"),
        ("q,ctrl+c", "quit"),
        *((str(size), f"level({size})") for size in range(1, 10)),
    ]

    def __init__(self, trace: Trace, title: str, fold: Fold) -> None:
        super().__init__(ansi_color=True)
        self.trace, self.heading = trace, title
        self.phases = list(tell(trace, fold))
        self.frames = frames(self.phases)
        self.openings = [place for place, frame in enumerate(self.frames) if not frame.taken]
        self.position = 0
        self.predicting, self.panelled = False, True
        self.quiz: Quiz | None = None  # the question about the step at `position`
        self._lines = pseudocode(trace.settings)

    def compose(self) -> ComposeResult:
        yield Static(id="where")
        with Container(id="panels"):
            for name, title in ("baskets", _("Baskets")), ("pseudocode", _("Pseudocode")):
                panel = Static(id=name)
                panel.border_title = title
                yield panel
        with Vertical():
            yield Static(id="sentence")
            yield VerticalScroll(Static(id="board"), id="scroller", can_focus=False)
        yield Static(id="hints")

    def on_resize(self) -> None:
        self.call_after_refresh(self.show)

    def go(self, position: int, ask: bool = False) -> None:
        self.position = max(0, min(position, len(self.frames) - 1))
        step = self.frames[self.position].step
        prediction = predict(self.trace, step) if ask and self.predicting else None
        self.quiz = Quiz(prediction) if prediction else None
        self.show()

    def show(self) -> None:
        frame, quiz = self.frames[self.position], self.quiz
        step: Step = frame.step
        words: list[RenderableType] = [Paragraph(step.sentence, "bold" if frame.taken else "")]
        if quiz and quiz.waiting:
            # Nothing of the step may show until it has been predicted.
            if not isinstance(step.event, BasketInserted):
                step = Step("", step.line)
            frame, words = frame.before, list(quiz.asking())
        elif quiz:
            words = list(quiz.verdict())
        wide = self.size.width >= _WIDE
        self._main.set_class(wide, "wide")
        # The baskets' own phase and the summary need the room, and light nothing in the panels.
        self._main.set_class(not self.panelled or not frame.phase.line, "bare")
        room = self.size.height - len(self._lines) - 5 if wide else self.size.height // 2 - 4
        room -= 5 if frame.draws_trees and not wide else 0
        room = min(max(room, 3), max(len(self.trace.baskets), len(self._lines)))
        self._put("where", self._where())
        self._put("baskets", panels.baskets(self.trace, step, room))
        self._put("pseudocode", panels.pseudocode(self._lines, step, 99 if wide else room))
        self._put("sentence", Group(*words))
        self._put("board", Group(*frame.board()))
        self._put("hints", self._hints())
        scroller = self._main.query_one(VerticalScroll)
        newest_last = frame.step.row is not None and not frame.draws_trees
        (scroller.scroll_end if newest_last else scroller.scroll_home)(animate=False)

    def on_key(self, event: Key) -> None:
        """While a question waits, the keys that can answer it do so."""
        quiz = self.quiz
        if (
            quiz
            and quiz.waiting
            and self.screen is self._main
            and quiz.take(event.key, event.character)
        ):
            event.prevent_default()
            event.stop()
            self.show()

    def action_forward(self) -> None:
        if self.quiz and self.quiz.waiting:
            self.go(self.position)
        elif self.position + 1 < len(self.frames):
            self.go(self.position + 1, ask=True)

    def action_backward(self) -> None:
        self.go(self.position - 1)

    def action_phase(self, direction: int) -> None:
        inside = direction < 0 and self.frames[self.position].taken > 0
        place = self._phase + (0 if inside else direction)
        self.action_jump(max(0, min(place, len(self.phases) - 1)))

    def action_jump(self, phase: int) -> None:
        self.go(self.openings[phase])

    def action_level(self, size: int) -> None:
        sizes = [0 if phase.kind == "rules" else phase.size for phase in self.phases]
        if size in sizes:
            self.action_jump(sizes.index(size))

    def action_scroll(self, lines: int) -> None:
        self._main.query_one(VerticalScroll).scroll_relative(y=lines, animate=False)

    def action_outline(self) -> None:
        def chosen(phase: int | None) -> None:
            if phase is not None:
                self.action_jump(phase)

        self.push_screen(Outline(self.phases, self._phase), chosen)

    def action_predict(self) -> None:
        self.predicting = not self.predicting
        self.go(self.position)

    def action_panels(self) -> None:
        self.panelled = not self.panelled
        self.show()

    def action_keys(self) -> None:
        self.push_screen(Keys())

    @property
    def _main(self) -> Screen[object]:
        return self.screen_stack[0]

    @property
    def _phase(self) -> int:
        return bisect_right(self.openings, self.position) - 1

    def _put(self, name: str, content: RenderableType) -> None:
        self._main.query_one(f"#{name}", Static).update(content)

    def _where(self) -> Grid:
        phase = self.frames[self.position].phase
        bar = Grid.grid(expand=True, padding=(0, 1))
        bar.add_column(no_wrap=True, ratio=1)
        bar.add_column(no_wrap=True)
        place = Text.assemble((f"{phase.chapter} › {phase.title}", "bold"), f"   {self.heading}")
        bar.add_row(place, Text(f"{self.position + 1}/{len(self.frames)}"))
        return bar

    def _hints(self) -> Text:
        keys = {
            "← →": _("step"),
            "PgUp PgDn": _("phase"),
            "g": _("go to"),
            "p": _("predict: on") if self.predicting else _("predict: off"),
            "?": _("help"),
            "q": _("quit"),
        }
        return Text("  ").join(Text.assemble((k, "bold cyan"), f" {v}") for k, v in keys.items())
