"""Mistakes in the subset check."""

from teach_apriori.explain import notation
from teach_apriori.locale import N_, _
from teach_apriori.teaching.mistakes.mistake import Mistake
from teach_apriori.teaching.solver import Itemsets


class NoSubsetCheck(Mistake):
    name = "no-subset-check"
    title = N_("No subset check")
    traps = ("prune",)

    def prune(self, candidates: Itemsets, frequent: Itemsets) -> Itemsets:
        for check in self.checks(candidates, frequent):
            if check.pruned:
                self.slips[check.itemset] = _(
                    "You kept %(itemset)s, but its subset %(subset)s is not in %(level)s.",
                    itemset=notation.itemset(check.itemset),
                    subset=notation.itemset(check.missing[0]),
                    level=notation.level("L", len(check.itemset) - 1),
                )
        return ()


class PrunedByOwnCount(Mistake):
    name = "pruned-by-own-count"
    title = N_("Pruned for its own count")
    traps = ("prune",)

    def prune(self, candidates: Itemsets, frequent: Itemsets) -> Itemsets:
        pruned = set(super().prune(candidates, frequent))
        for itemset in candidates:
            if itemset not in pruned and (count := self.count(itemset)) < self.trace.min_count:
                self.slips[itemset] = _(
                    "You dropped %(itemset)s, whose count is %(count)s. But all its subsets are "
                    "frequent, so it is not pruned: it is counted, and only then found infrequent.",
                    itemset=notation.itemset(itemset),
                    count=count,
                )
        return tuple(s for s in candidates if s in pruned or s in self.slips)
