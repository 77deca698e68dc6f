"""FP-Growth: the item order, the first tree, and then each suffix."""

from collections.abc import Iterator
from itertools import islice

from teach_apriori.data.text import printable
from teach_apriori.explain import levels, notation, suffixes
from teach_apriori.explain.blocks import Cell, Column, Sentence, Table, row
from teach_apriori.explain.steps import Fold, Phase, Step
from teach_apriori.explain.tree_blocks import along, tree_block
from teach_apriori.locale import _, ngettext
from teach_apriori.mining.events import BasketInserted
from teach_apriori.mining.fptree import FPTree
from teach_apriori.mining.records.levels import Counted
from teach_apriori.mining.records.trees import Planted
from teach_apriori.mining.run import Trace

_GROWTH_SHOWN = 100  # baskets; a picture of the tree after each would grow with their square


def tell(trace: Trace, fold: Fold) -> Iterator[Phase]:
    records = trace.search_records()
    for record in records:
        match record:
            case Counted():
                yield levels.count(record, trace, fold, _("Building the tree"))
            case Planted():
                yield _order(record, fold)
                yield _insertions(record, fold)
                yield _first_tree(record, fold)
                yield from suffixes.tell(record, records, trace, fold)


def _order(record: Planted, fold: Fold) -> Phase:
    event = record.ordered()
    lead = _(
        "Put the frequent items in order of falling count, so that baskets start alike as often "
        "as they can. Items with equal counts keep the order of the table above."
    )
    shown = fold.of(len(event.items))
    parts = [f"{notation.item(i)}:{n}" for i, n in zip(event.items, event.counts, strict=True)]
    order = ", ".join(parts[:shown] + ["…"] * (shown < len(parts)))
    sentence = _("The order is %(order)s", order=order)
    blocks, steps = (Sentence(sentence, "key"),), (Step(sentence, "order", event),)
    return Phase("order", _("Building the tree"), _("Item order"), lead, "order", blocks, steps)


def _insertions(record: Planted, fold: Fold) -> Phase:
    lead = _(
        "Go through the baskets a second time. Drop the infrequent items, sort the rest, and walk "
        "down from the root: add 1 to each node that is there, and make those that are not."
    )
    total = len(record.baskets)
    events = list(islice(record.insertions(), fold.of(total)))
    columns = (
        Column(_("Basket"), "sum"),
        Column(_("Items")),
        Column(_("Filtered and sorted")),
        Column(_("New nodes")),
    )
    rows = tuple(
        row(
            printable(event.transaction),
            notation.items(event.items),
            notation.path(event.path),
            Cell(notation.items(event.path[event.shared :]) or "–"),
        )
        for event in events
    )
    order, so_far, steps = record.ordered().items, FPTree[object](), []
    for place, event in enumerate(events):
        so_far.insert(event.path)
        states = along(event.path, event.shared)
        grown = (tree_block(so_far, order, states=states),) if place < _GROWTH_SHOWN else ()
        steps.append(Step(insertion_sentence(event), "insert", event, place, event.path, grown))
    blocks = (Table(columns, rows, total - len(rows)),)
    return Phase(
        "insert", _("Building the tree"), _("Insertion"), lead, "insert", blocks, tuple(steps)
    )


def insertion_sentence(event: BasketInserted) -> str:
    basket = printable(event.transaction)
    if not event.path:
        return _("Basket %(basket)s has no frequent item, and changes nothing.", basket=basket)
    shared, new = event.path[: event.shared], event.path[event.shared :]
    return notation.sentences(
        _("Basket %(basket)s becomes %(path)s.", basket=basket, path=notation.path(event.path)),
        _("%(path)s is there already: add 1 along it.", path=notation.path(shared))
        if shared
        else "",
        _("Make new nodes for %(items)s.", items=notation.items(new)) if new else "",
    )


def _first_tree(record: Planted, fold: Fold) -> Phase:
    lead = _(
        "The header table holds each item's count, and its node links lead to each of the item's "
        "nodes in turn. From here on, the baskets are not needed."
    )
    tree = suffixes.drawn(record.tree, record.order, fold)
    sentence = ngettext(
        "Frequent items occur %(entries)s times in the baskets, and the tree needs %(n)s node.",
        "Frequent items occur %(entries)s times in the baskets, and the tree needs %(n)s nodes.",
        len(record.tree.nodes),
        entries=f"{sum(record.ordered().counts):,}",
    )
    step = Step(sentence, "insert", None if tree.hidden else record.built(), blocks=(tree,))
    blocks = tree, Sentence(sentence)
    return Phase("tree", _("Building the tree"), _("The FP-tree"), lead, "insert", blocks, (step,))
