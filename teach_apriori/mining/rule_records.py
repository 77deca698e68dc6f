"""The rule phase as events: each itemset's rules, from the smallest consequent up."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, compress

import numpy as np

from teach_apriori.data.baskets import Ints, Items
from teach_apriori.mining.events import (
    Event,
    RuleEvaluated,
    RulesFinished,
    RuleSkipped,
    RulesStarted,
    Sides,
)
from teach_apriori.mining.listing import Listing
from teach_apriori.mining.records import Record
from teach_apriori.mining.rules import RuleMaker

_RULES_AT_ONCE = 1 << 14

# An evaluated rule's antecedent count, consequent count, and whether it is confident and kept.
_Verdict = tuple[int, int, bool, bool]


@dataclass(frozen=True)
class RulesMade(Record):
    maker: RuleMaker
    listing: Listing
    evaluated: int  # without --all-rules
    kept: int
    listed: int

    def started(self) -> RulesStarted:
        itemsets = sum(map(len, self.maker.sources.values()))
        return RulesStarted(itemsets, self.maker.possible(), self.maker.allowed())

    def finished(self) -> RulesFinished:
        allowed = self.maker.allowed()
        evaluated = allowed if self.maker.settings.all_rules else self.evaluated
        return RulesFinished(evaluated, allowed - evaluated, self.kept, self.listed)

    def decisions(self) -> Iterator[RuleEvaluated | RuleSkipped]:
        for size in self.maker.sources:
            yield from self.decisions_of_size(size)

    def decisions_of_size(self, size: int) -> Iterator[RuleEvaluated | RuleSkipped]:
        ids = self.maker.sources[size]
        ids = ids[self.maker.allowed_of(size, ids) > 0]
        at_once = max(_RULES_AT_ONCE >> size, 1)
        for start in range(0, len(ids), at_once):
            yield from self.decisions_of(size, ids[start : start + at_once])

    def decisions_of(self, size: int, ids: Ints) -> Iterator[RuleEvaluated | RuleSkipped]:
        """The rules of some itemsets of one size."""
        settings, counts = self.maker.settings, self.maker.lattice.counts
        verdicts, total = self._verdicts(size, ids), int(counts[0])
        columns = ids.tolist(), counts[ids].tolist(), self.maker.movable(size, ids).tolist()
        for itemset, key, count, free in zip(self.listing.names(ids), *columns, strict=True):
            own, failed = verdicts[key], list[tuple[int, Sides]]()
            widest = settings.max_consequent or size
            for mask, left, right in _splits(size, free, widest, bool(settings.given)):
                sides = tuple(compress(itemset, left)), tuple(compress(itemset, right))
                if verdict := own.get(mask):
                    x, y, confident, kept = verdict
                    yield RuleEvaluated(*sides, count, x, y, total, confident, kept)
                    if not confident:
                        failed.append((mask, Sides(*sides)))
                else:
                    yield RuleSkipped(*sides, next(r for m, r in failed if m & mask == m))

    def events(self) -> Iterator[Event]:
        yield self.started()
        yield from self.decisions()
        yield self.finished()

    def _verdicts(self, size: int, ids: Ints) -> dict[int, dict[int, _Verdict]]:
        """itemset id → mask → verdict, for each rule that was evaluated."""
        maker, lattice = self.maker, self.maker.lattice
        blocks = list(maker.evaluate(size, ids, every=maker.settings.all_rules))
        rules = np.concatenate([block.select(block.evaluated) for block in blocks], axis=1)
        confident = np.concatenate([block.confident[block.evaluated] for block in blocks])
        kept = confident & maker.lifted(rules) if maker.settings.min_lift else confident
        itemsets, masks, antecedents = rules
        sides = lattice.counts[antecedents], lattice.counts[lattice.part(itemsets, masks)]
        rows = zip(*(array.tolist() for array in (*sides, confident, kept)), strict=True)
        verdicts: dict[int, dict[int, _Verdict]] = defaultdict(dict)
        for itemset, mask, row in zip(itemsets.tolist(), masks.tolist(), rows, strict=True):
            verdicts[itemset][mask] = row
        return verdicts


def _splits(size: int, free: int, widest: int, whole: bool) -> Iterator[tuple[int, Items, Items]]:
    """Each allowed consequent, as its mask and as flags for the columns left and right."""
    movable = free.bit_count()
    for width in [movable] if whole else range(1, min(movable, widest, size - 1) + 1):
        yield from (
            _kept_splits(size, free, width) if size <= 8 else _splits_of_width(size, free, width)
        )


def _splits_of_width(size: int, free: int, width: int) -> Iterator[tuple[int, Items, Items]]:
    # Last columns first, so that the antecedents come in item order.
    for right in combinations([j for j in reversed(range(size)) if free >> j & 1], width):
        flags = tuple(j in right for j in range(size))
        yield sum(1 << j for j in right), tuple(not flag for flag in flags), flags


@cache
def _kept_splits(size: int, free: int, width: int) -> list[tuple[int, Items, Items]]:
    return list(_splits_of_width(size, free, width))
