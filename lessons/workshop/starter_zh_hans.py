"""自己动手写 Apriori。把每个函数里的 `raise NotImplementedError` 换成你的代码。"""

from itertools import combinations  # noqa: F401

Itemset = tuple[str, ...]  # 总是排好序：("a", "b")，而非 ("b", "a")；单个项写作 ("a",)
Rule = tuple[Itemset, Itemset]  # （前件，后件）


def support(itemset: Itemset, baskets: list[set[str]]) -> float:
    """包含项集中所有项的购物篮所占的比例，取值 0 到 1。

    support(("a",), [{"a", "b"}, {"b"}]) → 0.5
    """
    raise NotImplementedError


def join(frequent: list[Itemset]) -> list[Itemset]:
    """把只有最后一项不同的项集两两连接，返回得到的候选项集。

    `frequent` 已排好序，其中的项集大小相同。

    join([("a", "b"), ("a", "c"), ("b", "c")]) → [("a", "b", "c")]
    """
    raise NotImplementedError


def prune(candidates: list[Itemset], frequent: list[Itemset]) -> list[Itemset]:
    """返回通过子集检查的候选项集：少一项的子集全都在 `frequent` 中。

    prune([("a", "b", "c")], [("a", "b"), ("a", "c")]) → []
    """
    raise NotImplementedError


def rules(itemset: Itemset, counts: dict[Itemset, int], min_confidence: float) -> list[Rule]:
    """返回由一个项集生成、且达到最小置信度的规则。

    `counts` 给出了该项集及其每个子集的计数。

    rules(("a", "b"), {("a",): 2, ("b",): 1, ("a", "b"): 1}, 0.75) → [(("b",), ("a",))]
    """
    raise NotImplementedError


def apriori(baskets: list[set[str]], min_support: float) -> dict[Itemset, int]:
    """返回所有频繁项集及其计数。这个函数已经写好。"""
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
