"""The conditional pattern base of a suffix."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from teach_apriori.data.baskets import Item, Items
from teach_apriori.explain import notation
from teach_apriori.explain.blocks import Block, Sentence, State
from teach_apriori.explain.tree_blocks import along, tree_block
from teach_apriori.locale import _
from teach_apriori.mining.events import Path
from teach_apriori.mining.fptree import FPTree
from teach_apriori.mining.run import Trace
from teach_apriori.teaching.answers.lists import read_counted, read_whole
from teach_apriori.teaching.questions.forms import ChoiceForm
from teach_apriori.teaching.questions.fp_tree import NodesQuestion, Order, WholeTree
from teach_apriori.teaching.questions.levels import Frequent
from teach_apriori.teaching.questions.question import Question
from teach_apriori.teaching.questions.shapes import ListQuestion, item_names, one_of
from teach_apriori.teaching.questions.support import Count, MinCount
from teach_apriori.teaching.solver import Solver


@dataclass(frozen=True)
class PatternBase(NodesQuestion):
    suffix: Items  # in the tree's order

    kind = topic = "pattern-base"
    spellings = (r"((conditional )?(pattern )?base|cpb|条件模式基|條件樣式基底)(?P<suffix>.+)",)
    separator = ", "

    @classmethod
    def on(cls, trace: Trace) -> Iterator[Self]:
        return (cls(trace, (item,)) for item in reversed(Order(trace).answer))

    @property
    def label(self) -> str:
        return f"base({notation.items(self.suffix)})"

    @property
    def stage(self) -> tuple[int, ...]:
        return 2, 4, len(self.suffix)

    @property
    def prompt(self) -> str:
        suffix = notation.itemset(self.suffix)
        return _("What is the conditional pattern base of %(suffix)s?", suffix=suffix)

    @property
    def how(self) -> str:
        return _("Write each path with its count, like x, y: 2; y: 1, or write none.")

    @property
    def context(self) -> tuple[Block, ...]:
        return (tree_block(self._tree(self.solver), Order(self.trace).answer),)

    @property
    def hints(self) -> tuple[str, str]:
        item = notation.item(self.suffix[0])
        return (
            _("Find each node of %(item)s, and read off the path above it.", item=item),
            _("Leave %(item)s out of the path, but use the count of its node.", item=item),
        )

    @property
    def worked(self) -> tuple[Block, ...]:
        tree, marks = self._tree(self.solver), dict[Items, State]()
        for node in tree.header.get(self.suffix[0], []):
            marks |= along(node.path, len(node.path) - 1)
        said = _(
            "The conditional pattern base of %(suffix)s: %(paths)s",
            suffix=notation.itemset(self.suffix),
            paths=self.answer_text,
        )
        return tree_block(tree, Order(self.trace).answer, states=marks), Sentence(said)

    @property
    def needed(self) -> bool:
        return self.suffix[0] in Order(self.trace).answer

    def solve(self, solver: Solver) -> tuple[Path, ...]:
        return self._merged(solver.pattern_base(self._tree(solver.sound), self.suffix[0]))

    def read(self, text: str) -> tuple[Path, ...]:
        paths = read_counted(text, item_names(self.trace.baskets))
        return self._merged((path, read_whole(count)) for path, count in paths)

    def show(self, value: tuple[Path, ...]) -> str:
        return ListQuestion.show(self, value)

    def form(self) -> ChoiceForm:
        base, item = self.answer, self.suffix[0]
        whole = tuple(((*path, item), count) for path, count in base or [((), 1)])
        return one_of(self, [whole, tuple((path, 1) for path, _count in base), base[:-1]])

    def facts(self, value: tuple[Path, ...]) -> dict[Question[Any], Any]:
        """A pattern base gives the count of everything that ends in its suffix."""
        counts: dict[Question[Any], Any] = {}
        for level in Frequent.on(self.trace):
            for itemset in level.candidates(self.solver) if level.size > len(self.suffix) else ():
                ordered = in_tree_order(self.trace, itemset)
                if ordered[-len(self.suffix) :] == self.suffix:
                    rest = set(itemset) - set(self.suffix)
                    count = sum(count for path, count in value if rest <= set(path))
                    counts[Count(self.trace, itemset)] = Fraction(count)
        return {self: value} | counts

    def _tree(self, solver: Solver) -> FPTree[Item]:
        """The first tree, or the conditional tree of the rest of the suffix."""
        if self.suffix[1:]:
            outer = PatternBase(self.trace, self.suffix[1:])
            base = solver.given.get(outer)
            if base is None:
                base = solver.pattern_base(outer._tree(solver), outer.suffix[0])
            least = solver.answer(MinCount(self.trace))
            counts = Counter[Item]()
            for path, count in base:
                counts.update(dict.fromkeys(path, count))
            return FPTree(([i for i in path if counts[i] >= least], n) for path, n in base)
        counted = dict(solver.answer(whole := WholeTree(self.trace)))
        if whole not in solver.given:
            # Growing it keeps the nodes in the order they were made, as their links are drawn.
            return self.grown(solver, len(self.trace.baskets))
        tree = FPTree((path, 0) for path in counted)
        for node in tree.nodes:
            node.count = counted[node.path]
        return tree

    def _merged(self, paths: Iterable[Path]) -> tuple[Path, ...]:
        """A path is taken as a set, so that it may be read up the tree or down."""
        counts = Counter[Items]()
        for path, count in paths:
            counts[in_tree_order(self.trace, path)] += count
        return self.listing(counts.items())


def in_tree_order(trace: Trace, items: Iterable[Item]) -> Items:
    solver = Order(trace).solver
    return tuple(sorted(solver.itemset(items), key=lambda i: -solver.answer(Count(trace, (i,)))))
