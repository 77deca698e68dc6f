"""An FP-tree as a block, with the nodes of interest marked."""

from collections.abc import Callable, Mapping, Sequence
from heapq import nlargest
from typing import Any

from teach_apriori.data.baskets import Item
from teach_apriori.explain import notation
from teach_apriori.explain.blocks import State, Tree, TreeNode
from teach_apriori.explain.steps import WHOLE, Fold
from teach_apriori.mining.fptree import FPTree


def tree_block(
    tree: FPTree[Any],
    order: Sequence[Any],
    name: Callable[[Any], Item] = str,
    states: Mapping[tuple[Any, ...], State] | None = None,
    fold: Fold = WHOLE,
) -> Tree:
    """`order` lists the items for the header table, and `states` marks nodes by their paths."""
    nodes = tree.nodes
    if (shown := fold.of(len(nodes))) < len(nodes):
        # A parent is older than its children and at least as heavy, so it is kept with them.
        heaviest = nlargest(shown, range(len(nodes)), key=lambda i: tree.nodes[i].count)
        nodes = [nodes[i] for i in sorted(heaviest)]
    places = {node.path: place for place, node in enumerate(nodes)}
    drawn = {node.path[-1] for node in nodes}
    return Tree(
        tuple(
            TreeNode(
                notation.item(name(node.path[-1])),
                node.count,
                places.get(node.path[:-1]),
                (states or {}).get(node.path, "plain"),
            )
            for node in nodes
        ),
        tuple(
            (notation.item(name(item)), sum(node.count for node in tree.header[item]))
            for item in order
            if item in drawn
        ),
        len(tree.nodes) - len(nodes),
    )


def along(path: Sequence[Any], marked: int) -> dict[tuple[Any, ...], State]:
    """States for one path: its first nodes "marked", and the rest "good"."""
    return {tuple(path[: i + 1]): "marked" if i < marked else "good" for i in range(len(path))}
