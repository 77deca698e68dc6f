"""Which figure shows a trace's search."""

from itertools import islice, takewhile

from teach_apriori.explain.figures.board import Board, verdict_of
from teach_apriori.explain.figures.diagram import Diagram
from teach_apriori.explain.figures.large import levels
from teach_apriori.explain.figures.lattice import WHOLE_UP_TO, lattice
from teach_apriori.explain.figures.search_tree import search_tree
from teach_apriori.mining.events import LevelStarted, SearchStopped
from teach_apriori.mining.run import Trace

_MOST_EVENTS = 400
_MOST_ITEMSETS = 60
_TALLEST = 720  # without the legend


def search_board(trace: Trace) -> Board | None:
    """Apriori's lattice or Eclat's tree; nothing if it is too large."""
    records = trace.search_records()
    events = list(islice((e for record in records for e in record.events()), _MOST_EVENTS))
    itemsets = {itemset for event in events for itemset in verdict_of(event)}
    if not isinstance(events[-1], SearchStopped) or not 0 < len(itemsets) <= _MOST_ITEMSETS:
        return None
    order = tuple(trace.listing.database.items)
    match trace.settings.algorithm:
        case "apriori":
            board = lattice(order, events)
        case "eclat":
            board = search_tree(events)
        case _:
            return None
    height = max(node.bottom for node in board.blank.nodes if node.name)
    return board if len(order) <= WHOLE_UP_TO or height <= _TALLEST else None


def search_figure(trace: Trace, through: int | None = None) -> Diagram | None:
    """The finished search, or Apriori's after level `through`. A large one is a bar a level."""
    if not (board := search_board(trace)):
        return levels(trace)
    return board.after(
        takewhile(lambda e: through is None or e != LevelStarted(through + 1), board.events)
    )
