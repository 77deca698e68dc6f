"""Each algorithm's pseudocode. A step names the line at work by its key."""

from dataclasses import dataclass

from teach_apriori.locale import N_, _
from teach_apriori.mining.settings import Settings


@dataclass(frozen=True)
class Line:
    key: str
    indent: int
    text: str


_JOINS = {
    "prefix": N_("join L(k−1) by prefix to make C(k)"),
    "any-pair": N_("join pairs of L(k−1) to make C(k)"),
    "combinations": N_("list every k-combination as C(k)"),
}

_SEARCHES = {
    "apriori": (
        ("items", 0, N_("count each item; keep the frequent as L(1)")),
        ("loop", 0, N_("for k = 2, 3, … until nothing is left:")),
        ("join", 1, ""),
        ("prune", 1, N_("prune any with a subset not in L(k−1)")),
        ("count", 1, N_("count the rest; keep the frequent as L(k)")),
    ),
    "eclat": (
        ("items", 0, N_("list the baskets that hold each item")),
        ("loop", 0, N_("for each frequent itemset X, in order:")),
        ("count", 1, N_("intersect its list with each later sibling's")),
        ("branch", 1, N_("do the same among the frequent results")),
    ),
    "fpgrowth": (
        ("items", 0, N_("count each item; drop the infrequent")),
        ("order", 0, N_("order the rest by falling count")),
        ("insert", 0, N_("sort each basket and insert it in the tree")),
        ("loop", 0, N_("for each item of a tree, rarest first:")),
        ("base", 1, N_("collect the paths above its nodes")),
        ("count", 1, N_("count the items in those paths")),
        ("tree", 1, N_("build a tree of the frequent; mine it too")),
        ("path", 1, N_("a single path gives every combination")),
    ),
}

_RULES = (
    ("rules", 0, N_("split each itemset into X → Y:")),
    ("skip", 1, N_("skip it if a smaller Y has failed")),
    ("confidence", 1, N_("keep it if its confidence is high enough")),
)


def pseudocode(settings: Settings) -> tuple[Line, ...]:
    """The lines of the algorithm as it is set up, without those that are switched off."""
    lines = [("threshold", 0, N_("find the minimum count")), *_SEARCHES[settings.algorithm]]
    if settings.maximal:
        lines.append(("condense", 0, N_("list those with no frequent superset")))
    elif settings.closed:
        lines.append(("condense", 0, N_("list those with no superset as common")))
    if settings.rules:
        lines += _RULES
    off = {"prune": not settings.prune, "skip": settings.all_rules or settings.given}
    return tuple(
        Line(key, indent, _(text or _JOINS[settings.join]))
        for key, indent, text in lines
        if not off.get(key)
    )
