"""Apriori, written by you. In each function, replace `raise NotImplementedError`."""

from itertools import combinations  # noqa: F401

Itemset = tuple[str, ...]  # always sorted: ("a", "b"), never ("b", "a"); one item is ("a",)
Rule = tuple[Itemset, Itemset]  # (antecedent, consequent)


def support(itemset: Itemset, baskets: list[set[str]]) -> float:
    """The share of the baskets that hold every item of the itemset, from 0 to 1.

    support(("a",), [{"a", "b"}, {"b"}]) → 0.5
    """
    raise NotImplementedError


def join(frequent: list[Itemset]) -> list[Itemset]:
    """The candidates made from pairs of itemsets that differ only in their last item.

    `frequent` is sorted, and its itemsets are all of one size.

    join([("a", "b"), ("a", "c"), ("b", "c")]) → [("a", "b", "c")]
    """
    raise NotImplementedError


def prune(candidates: list[Itemset], frequent: list[Itemset]) -> list[Itemset]:
    """The candidates whose subsets, one item smaller, are all in `frequent`.

    prune([("a", "b", "c")], [("a", "b"), ("a", "c")]) → []
    """
    raise NotImplementedError


def rules(itemset: Itemset, counts: dict[Itemset, int], min_confidence: float) -> list[Rule]:
    """The rules of one itemset that reach the minimum confidence.

    `counts` has the count of the itemset and of each of its subsets.

    rules(("a", "b"), {("a",): 2, ("b",): 1, ("a", "b"): 1}, 0.75) → [(("b",), ("a",))]
    """
    raise NotImplementedError


def apriori(baskets: list[set[str]], min_support: float) -> dict[Itemset, int]:
    """Every frequent itemset, with its count. This one is written for you."""
    counts = {}
    candidates: list[Itemset] = sorted({(item,) for basket in baskets for item in basket})
    while candidates:
        shares = {itemset: support(itemset, baskets) for itemset in candidates}
        frequent = sorted(itemset for itemset in candidates if shares[itemset] >= min_support)
        for itemset in frequent:
            counts[itemset] = round(shares[itemset] * len(baskets))
        candidates = prune(join(frequent), frequent) if frequent else []
    return counts


if __name__ == "__main__":
    letters = [{"a", "b", "c"}, {"a", "c"}, {"a", "d"}, {"b", "e", "f"}]
    found = apriori(letters, min_support=0.5)
    for itemset, count in found.items():
        print(itemset, count)
        if len(itemset) > 1:
            for antecedent, consequent in rules(itemset, found, min_confidence=0.5):
                print("   ", antecedent, "->", consequent)
