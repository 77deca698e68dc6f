"""Blocks and phases as Rich renderables. Everything is `Text`, so nothing is read as markup."""

from collections.abc import Iterable, Iterator
from io import StringIO
from typing import assert_never

from rich import box
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table as Grid
from rich.text import Text

from teach_apriori.explain.blocks import Block, Cell, Column, Formula, Sentence, State, Table, Tree
from teach_apriori.explain.steps import Phase
from teach_apriori.locale import _
from teach_apriori.render.paragraph import LONGEST_LINE, Paragraph

STYLES: dict[State, str] = {
    "plain": "",
    "good": "green",
    "bad": "red",
    "pruned": "magenta",
    "marked": "bold cyan",
    "muted": "dim",
}
ACCENT = "bold blue"
_TONES = {"plain": "", "key": "bold", "note": "italic"}


def renderable(block: Block) -> RenderableType:
    match block:
        case Sentence():
            return Paragraph(block.text, _TONES[block.tone])
        case Formula():
            return _indented(Text(str(block), overflow="fold"))
        case Table():
            return _indented(_with_note(grid(block), block.fold_note))
        case Tree():
            return _indented(_with_note(_tree(block), block.fold_note))
        case _:
            assert_never(block)


def spaced(blocks: Iterable[Block]) -> Iterator[RenderableType]:
    """Each block after an empty line, but a formula close under the line that leads to it."""
    last = None
    for block in blocks:
        if not isinstance(block, Formula) or not isinstance(last, Formula | Sentence):
            yield Text()
        yield renderable(last := block)


def print_blocks(console: Console, blocks: Iterable[Block]) -> None:
    console.print(Group(*list(spaced(blocks))[1:]))


def as_text(blocks: Iterable[Block]) -> str:
    """Blocks as they would be printed to a file."""
    printed = StringIO()
    print_blocks(Console(file=printed, width=80, force_jupyter=False, color_system=None), blocks)
    return printed.getvalue().rstrip()


def print_heading(console: Console, title: str) -> None:
    console.print(Rule(Text(title, ACCENT), align="left", style="blue"), width=LONGEST_LINE)


def print_phases(console: Console, phases: Iterable[Phase]) -> None:
    chapter = None
    for phase in phases:
        if phase.chapter != chapter:
            console.print()
            print_heading(console, chapter := phase.chapter)
        title = Text(phase.title, "bold underline")
        console.print(Group(Text(), title, Paragraph(phase.lead), *spaced(phase.blocks)))


def grid(table: Table, current: int | None = None) -> Grid:
    """A table, with the row at `current` picked out."""
    drawn = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for column in table.columns:
        drawn.add_column(
            Text(column.title),
            justify="right" if column.kind == "number" else "left",
            no_wrap=column.kind != "words",
            overflow="fold",
        )
    for place, cells in enumerate(table.rows):
        drawn.add_row(
            *map(_cell, cells, table.columns), style="reverse" if place == current else None
        )
    return drawn


def _cell(cell: Cell, column: Column) -> RenderableType:
    return (Paragraph if column.kind == "words" else Text)(cell.text, STYLES[cell.state])


def _indented(inner: RenderableType) -> RenderableType:
    return Padding(inner, (0, 0, 0, 2), expand=False)


def _with_note(inner: RenderableType, note: str) -> RenderableType:
    return Group(inner, Text(note, "italic")) if note else inner


def _tree(tree: Tree) -> RenderableType:
    """The tree, beside its header table. A number in brackets is a node's place in its links."""
    children: dict[int | None, list[int]] = {}
    links: dict[str, list[int]] = {}
    for place, node in enumerate(tree.nodes):
        children.setdefault(node.parent, []).append(place)
        links.setdefault(node.item, []).append(place)

    def label(place: int) -> Text:
        node = tree.nodes[place]
        text = Text(f"{node.item}:{node.count}", STYLES[node.state])
        if len(links[node.item]) > 1:
            text.append(f" ({links[node.item].index(place) + 1})", "dim")
        return text.append({"good": " ◀", "marked": " •"}.get(node.state, ""))

    def lines(parent: int | None, stem: str) -> Iterator[Text]:
        for place in (below := children.get(parent, [])):
            last = place == below[-1]
            yield Text.assemble((stem + ("└─ " if last else "├─ "), "dim"), label(place))
            yield from lines(place, stem + ("   " if last else "│  "))

    header = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    header.add_column(Text(_("Item")), overflow="fold")
    header.add_column(Text(_("Count")), justify="right")
    header.add_column(Text(_("Node links")), overflow="fold")
    for item, count in tree.header:
        counts = [f"{item}:{tree.nodes[place].count}" for place in links.get(item, [])]
        header.add_row(
            Text(item), Text(str(count)), Text("…" if tree.hidden else " → ".join(counts))
        )
    beside = Grid.grid(padding=(0, 4))
    beside.add_column(overflow="fold")
    beside.add_row(Group(Text(_("root"), "dim"), *lines(None, "")), header)
    return beside
