"""One way to write the four functions."""

from itertools import combinations

Itemset = tuple[str, ...]
Rule = tuple[Itemset, Itemset]


def support(itemset: Itemset, baskets: list[set[str]]) -> float:
    holding = [basket for basket in baskets if set(itemset) <= basket]
    return len(holding) / len(baskets)


def join(frequent: list[Itemset]) -> list[Itemset]:
    candidates = []
    for first, second in combinations(frequent, 2):
        if first[:-1] == second[:-1]:
            candidates.append(first + second[-1:])
    return candidates


def prune(candidates: list[Itemset], frequent: list[Itemset]) -> list[Itemset]:
    known = set(frequent)
    survivors = []
    for candidate in candidates:
        subsets = combinations(candidate, len(candidate) - 1)
        if all(subset in known for subset in subsets):
            survivors.append(candidate)
    return survivors


def rules(itemset: Itemset, counts: dict[Itemset, int], min_confidence: float) -> list[Rule]:
    kept = []
    for size in range(1, len(itemset)):
        for left in combinations(itemset, size):
            right = tuple(item for item in itemset if item not in left)
            if counts[itemset] / counts[left] >= min_confidence:
                kept.append((left, right))
    return kept
