"""The definitions, written as plainly as possible, in exact fractions: the tests' reference."""

from fractions import Fraction
from itertools import combinations


def subsets(items, sizes):
    return [frozenset(chosen) for size in sizes for chosen in combinations(items, size)]


def count(baskets, itemset):
    return sum(set(itemset) <= set(basket) for basket in baskets)


def frequent(baskets, min_count):
    items = {item for basket in baskets for item in basket}
    counts = {s: count(baskets, s) for s in subsets(items, range(1, len(items) + 1))}
    return {itemset: n for itemset, n in counts.items() if n >= min_count}


def closed(found):
    return {s: n for s, n in found.items() if not any(s < t and found[t] == n for t in found)}


def maximal(found):
    return {s: n for s, n in found.items() if not any(s < t for t in found)}


def rules(baskets, itemsets, min_confidence):
    """(antecedent, consequent) → (confidence, lift), for the confident rules of some itemsets."""
    made = {}
    for itemset, together in itemsets.items():
        for left in subsets(itemset, range(1, len(itemset))):
            confidence = Fraction(together, count(baskets, left))
            if confidence >= min_confidence:
                support = Fraction(count(baskets, itemset - left), len(baskets))
                made[left, itemset - left] = confidence, confidence / support
    return made
