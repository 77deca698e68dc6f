"""The FP-tree: baskets that start alike share their nodes."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)


class Node(Generic[T]):
    """`path` is the items from the root down to this node, its own last."""

    __slots__ = ("children", "count", "path")

    def __init__(self, path: tuple[T, ...], count: int) -> None:
        self.path = path
        self.count = count
        self.children: dict[T, Node[T]] = {}


class FPTree(Generic[T]):
    """A prefix tree with counts, and a header table that links the nodes of each item.

    >>> tree = FPTree([("fcam", 2), ("fb", 1), ("cb", 1)])
    >>> tree.pattern_base("b")
    [(('f',), 1), (('c',), 1)]
    """

    def __init__(self, paths: Iterable[tuple[Iterable[T], int]] = ()) -> None:
        self.root: Node[T] = Node((), 0)
        self.nodes: list[Node[T]] = []  # in the order they were made
        self.header: dict[T, list[Node[T]]] = {}
        for path, count in paths:
            self.insert(path, count)

    def insert(self, path: Iterable[T], count: int = 1) -> None:
        """Follow the nodes that exist, adding to their counts, and make the rest."""
        node = self.root
        for item in path:
            if child := node.children.get(item):
                child.count += count
            else:
                child = node.children[item] = Node((*node.path, item), count)
                self.nodes.append(child)
                self.header.setdefault(item, []).append(child)
            node = child

    def pattern_base(self, item: T) -> list[tuple[tuple[T, ...], int]]:
        """The path above each of an item's nodes, with that node's count."""
        return [(node.path[:-1], node.count) for node in self.header[item] if len(node.path) > 1]

    @property
    def is_single_path(self) -> bool:
        return bool(self.nodes) and len(self.nodes[-1].path) == len(self.nodes)
