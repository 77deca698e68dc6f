"""Fitting a passage to the page, in the same way for PDF and LaTeX. Lengths are in points."""

from dataclasses import dataclass

from teach_apriori.explain.blocks import Formula, Sentence, Table, Tree
from teach_apriori.explain.figures.diagram import Diagram
from teach_apriori.explain.figures.fp_tree import fp_tree
from teach_apriori.explain.figures.lettering import text_width
from teach_apriori.render.documents.fonts import CHINESE
from teach_apriori.teaching.handouts.document import Blank, Canvas, Passage, Piece

_WIDTH = 482  # of the text, which is 170 mm on either paper
_LINE = 13
_HANDWRITING = 22
_TALLEST_WHOLE = 330  # a taller passage may break across pages
_TALLEST_FIGURE = 480
_SHARES = (0.47, 0.66)  # of the width, for what stands beside a text
_TABLE_TYPE, _COLUMN_GAP = 9, 13
_SERIF = 0.87  # how much narrower than the sans-serif of `text_width`
_POINTS_PER_PIXEL = 0.55


@dataclass(frozen=True)
class Fitted:
    """A passage with its trees drawn. Its table or figure stands beside the text if it can."""

    title: str
    text: str
    pieces: tuple[Piece, ...]  # under the text
    beside: Piece | None
    share: float  # of the width, that `beside` takes
    whole: bool  # short enough to keep on one page


def fitted(passage: Passage) -> Fitted:
    pieces = tuple(fp_tree(p) if isinstance(p, Tree) else p for p in passage.pieces)
    whole = sum(map(_height, pieces)) <= _TALLEST_WHOLE
    shown = [piece for piece in pieces if not isinstance(piece, Sentence)]
    if whole and passage.text and len(shown) == 1:
        for share in _SHARES:
            if _width(shown[0]) <= share * _WIDTH:
                words = tuple(piece for piece in pieces if isinstance(piece, Sentence))
                return Fitted(passage.title, passage.text, words, shown[0], share, whole)
    return Fitted(passage.title, passage.text, pieces, None, 0, whole)


def table_share(table: Table) -> float:
    """How much of the page's width a table takes when it stands alone."""
    return round(min(1, max(0.47, 1.12 * _width(table) / _WIDTH)), 3)


def column_shares(table: Table) -> list[float]:
    """Where there is too little room, narrow columns stay whole and the widest ones wrap."""
    widths = _natural_widths(table)
    room = float(_WIDTH)
    for done, column in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
        widths[column] = min(widths[column], room / (len(widths) - done))
        room -= widths[column]
    return [round(width / sum(widths), 3) for width in widths]


def figure_scale(diagram: Diagram) -> float:
    """Points to a pixel."""
    scale = min(_POINTS_PER_PIXEL, _WIDTH / diagram.width, _TALLEST_FIGURE / diagram.height)
    return round(scale, 3)


def _natural_widths(table: Table) -> list[float]:
    texts = [[column.title for column in table.columns]]
    texts += [[cell.text for cell in row] for row in table.rows]
    return [
        max(map(_ems, column)) * _TABLE_TYPE + _COLUMN_GAP for column in zip(*texts, strict=True)
    ]


def _ems(text: str) -> float:
    return _SERIF * text_width(text, 1) + (1 - _SERIF) * len(CHINESE.findall(text))


def _width(piece: Piece) -> float:
    match piece:
        case Table():
            return sum(_natural_widths(piece))
        case Diagram():
            return piece.width * figure_scale(piece)
        case Formula():
            return _ems(str(piece)) * 10
        case Blank(lines=1):
            return _ems(piece.label) * 10 + 140
    return _WIDTH


def _height(piece: Piece) -> float:
    match piece:
        case Table():
            wrapping = max(1, 1.5 * _width(piece) / _WIDTH - 0.5)
            return (len(piece.rows) * wrapping + 2) * _LINE
        case Diagram():
            return piece.height * figure_scale(piece)
        case Blank() | Canvas():
            return piece.lines * _HANDWRITING
        case Sentence():
            return (1 + _ems(piece.text) * 10 // _WIDTH) * _LINE
    return 2 * _LINE
