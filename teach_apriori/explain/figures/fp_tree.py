"""An FP-tree beside its header table. Each item has a row, along which its node links run."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, pairwise

from teach_apriori.explain.blocks import Tree, TreeNode
from teach_apriori.explain.figures.diagram import Diagram, Edge, Key, Node, box, caption, framed
from teach_apriori.explain.figures.lettering import clipped, text_width
from teach_apriori.locale import _

_ROW, _GAP = 54, 22


def fp_tree(tree: Tree, grown: Tree | None = None) -> Diagram:
    """`grown` is the tree that this one will become, so that its nodes stay put as it grows."""
    if grown is None or _outline(grown)[: len(tree.nodes)] != _outline(tree):
        grown = tree
    drawn = {node.item for node in grown.nodes}
    header = [(item, total) for item, total in grown.header if item in drawn]
    heights = {item: (row + 1) * _ROW for row, (item, _total) in enumerate(header)}
    root, spots = _spots(grown.nodes, heights)
    nodes = [
        replace(spot, label=(_label(node),), state=node.state, name=f"{node.item}: {node.count}")
        for spot, node in zip(spots, tree.nodes, strict=False)
    ]
    waiting = [replace(spot, state="hidden") for spot in spots[len(nodes) :]]
    branches = [
        _branch(root if node.parent is None else nodes[node.parent], child)
        for node, child in zip(tree.nodes, nodes, strict=True)
    ]
    table = list(_header_table(header, heights))
    links = [link for cell in table[2::2] for link in _links(cell, nodes)]
    legend = [Key(_("Dashed arrows are node links."), shape=None)] if header else []
    return framed(
        _("An FP-tree, with its header table and node links"),
        [root, *nodes, *waiting, *table],
        [*links, *branches],
        legend,
    )


def _outline(tree: Tree) -> list[tuple[str, int | None]]:
    return [(node.item, node.parent) for node in tree.nodes]


def _label(node: TreeNode) -> str:
    return f"{clipped(node.item, 130)}: {node.count:,}"


def _spots(nodes: Sequence[TreeNode], heights: Mapping[str, int]) -> tuple[Node, list[Node]]:
    """The root and each node. A leaf has a column of its own, and a parent is over its children."""
    boxes = [box([_label(node)]) for node in nodes]
    root = replace(box([_("root")]), shape="pill")
    pitch = max(node.width for node in [root, *boxes]) + 8 + _GAP
    children: defaultdict[int | None, list[int]] = defaultdict(list)
    for place, node in enumerate(nodes):
        children[node.parent].append(place)
    columns, xs = count(), dict[int | None, float]()

    def settle(place: int | None) -> float:
        below = [settle(child) for child in children[place]]
        xs[place] = (below[0] + below[-1]) / 2 if below else (next(columns) + 0.5) * pitch + _GAP
        return xs[place]

    root = replace(root, x=settle(None), width=root.width + 8)
    return root, [
        replace(spot, x=xs[place], y=heights[node.item], width=spot.width + 8, shape="pill")
        for place, (node, spot) in enumerate(zip(nodes, boxes, strict=True))
    ]


def _branch(parent: Node, child: Node) -> Edge:
    """Across to the child's column at once, so as to pass no other node on the way down."""
    bend = child.x, parent.y + _ROW - child.height / 2
    points = dict.fromkeys([(parent.x, parent.bottom), bend, (child.x, child.top)])
    return Edge(tuple(points), "marked" if child.state in ("good", "marked") else "plain")


def _header_table(header: Sequence[tuple[str, int]], heights: Mapping[str, int]) -> Iterator[Node]:
    """Its caption, then each item's cell and its count's. The table ends at x = 0."""
    if not header:
        return
    names = max(text_width(clipped(item, 130)) for item, _total in header) + 20
    counts = max(text_width(f"{total:,}") for _item, total in header) + 20
    yield caption(_("Header table"), -(names + counts) / 2, _ROW / 2 - 14)
    for item, total in header:
        cell = Node(0, heights[item], 0, _ROW, shape="cell")
        yield replace(cell, x=-counts - names / 2, width=names, label=(clipped(item, 130),))
        yield replace(cell, x=-counts / 2, width=counts, label=(f"{total:,}",))


def _links(cell: Node, nodes: Sequence[Node]) -> Iterator[Edge]:
    """From the header table through an item's nodes, arching over any that stand between."""
    row = [cell, *(node for node in nodes if node.y == cell.y)]
    for a, b in pairwise(row):
        if a.x < b.x and not any(a.x < other.x < b.x for other in row):
            yield Edge(((a.right, a.y), (b.left - 9, a.y), (b.left, b.y)), kind="link")
        else:
            side = 1 if a.x < b.x else -1  # forwards over the row, and back underneath
            start = (a.right, a.y - 8) if a is cell else (a.x + side * 10, a.y - side * 13)
            end = b.x - side * 10, b.y - side * 13
            middle = (start[0] + end[0]) / 2, a.y - side * 40
            yield Edge((start, middle, end), kind="link")
