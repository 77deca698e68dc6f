"""A run past a limit is refused early, and one at the limit is not."""

from dataclasses import replace

import pytest

from teach_apriori.data.baskets import Baskets
from teach_apriori.errors import LimitError
from teach_apriori.mining import candidates, fpgrowth, joins, limits
from teach_apriori.mining.run import Result, Trace
from teach_apriori.mining.settings import Settings

MINERS = [{"algorithm": "eclat"}, {"algorithm": "fpgrowth"}] + [
    {"join": join, "prune": prune} for join in joins.JOINS for prune in (True, False)
]
# Every subset of these ten items is frequent, and no FP-tree's first shortcut applies.
TEN = Baskets.of([range(10), *([item] for item in range(10))])


def mine(baskets, **options):
    return Result(baskets, Settings.of(min_count=1, rules=False, **options))


@pytest.mark.parametrize("miner", MINERS, ids=str)
@pytest.mark.parametrize("workers", [1, 2])
def test_the_limit_on_itemsets_is_exact(monkeypatch, miner, workers):
    monkeypatch.setattr(limits, "MAX_ITEMSETS", 1023)
    assert len(mine(TEN, workers=workers, **miner).itemsets) == 1023
    monkeypatch.setattr(limits, "MAX_ITEMSETS", 1022)
    with pytest.raises(LimitError, match="more than 1,022 frequent itemsets"):
        mine(TEN, workers=workers, **miner)


def test_joins_count_against_the_limit_only_if_they_must_be_counted(monkeypatch):
    monkeypatch.setattr(joins, "MAX_CANDIDATES", 30)
    monkeypatch.setattr(candidates, "MAX_CANDIDATES", 30)
    star = Baskets.of([["hub", f"spoke {n}"] for n in range(20)])
    hub_first = Settings.of(min_count=1, order="frequency")
    assert len(Trace(star, hub_first).itemsets) == 41
    with pytest.raises(LimitError, match="Level 3 would have 190 candidates"):
        Trace(star, replace(hub_first, prune=False))
    with pytest.raises(LimitError, match="Level 3 would have 120 candidates"):
        mine(TEN)


def test_fp_growth_refuses_a_hopeless_run_after_a_few_trees(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ITEMSETS", 1000)
    monkeypatch.setattr(fpgrowth, "_MANY_ITEMSETS", 20)
    suffixes = []
    with pytest.raises(LimitError, match="frequent itemsets"):
        Result(
            TEN,
            Settings.of(min_count=1, algorithm="fpgrowth"),
            lambda stage, size, done, total: suffixes.append(done),
        )
    assert suffixes == [0]


def test_fp_growth_has_no_candidates_to_be_refused_for(monkeypatch):
    monkeypatch.setattr(fpgrowth, "_MANY_ITEMSETS", 20)
    monkeypatch.setattr(joins, "MAX_PAIRS", 1)
    assert len(mine(TEN, algorithm="fpgrowth").itemsets) == 1023


@pytest.mark.parametrize("algorithm", ["apriori", "eclat", "fpgrowth"])
def test_one_enormous_basket_is_refused(algorithm):
    with pytest.raises(LimitError, match="frequent itemsets"):
        mine(Baskets.of([range(9000)]), algorithm=algorithm)
