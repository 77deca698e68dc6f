"""An answer that is a list of itemsets, perhaps with a count after each."""

from typing import Any

from teach_apriori.data.baskets import Items
from teach_apriori.explain import notation
from teach_apriori.locale import _
from teach_apriori.teaching.answers.lists import Entry, read_itemsets
from teach_apriori.teaching.questions.question import Question
from teach_apriori.teaching.questions.shapes import ListQuestion, item_names
from teach_apriori.teaching.questions.support import Count
from teach_apriori.teaching.solver import Itemsets


class ItemsetsQuestion(ListQuestion[Items]):
    @property
    def how(self) -> str:
        return _("Write itemsets like {x, y}, {x, z} in any order, or write none.")

    def show_part(self, part: Items) -> str:
        return notation.itemset(part)

    def key(self, part: Items) -> Any:
        return self.solver.key(part)

    def entries(self, text: str) -> list[Entry]:
        return read_itemsets(text, item_names(self.trace.baskets), getattr(self, "size", None))

    def read(self, text: str) -> Itemsets:
        return self.listing(self.solver.itemset(entry.items) for entry in self.entries(text))

    def asides(self, text: str) -> list[tuple[Question[Any], str]]:
        return [
            (Count(self.trace, self.solver.itemset(items)), number)
            for items, number in self.entries(text)
            if number
        ]
