"""Why an itemset or a rule is in the result, or is not."""

from collections.abc import Iterator
from fractions import Fraction

import numpy as np

from teach_apriori.data.baskets import Items
from teach_apriori.errors import InputError
from teach_apriori.explain import formulas, levels, notation, rules, supersets
from teach_apriori.explain.blocks import Block, Sentence
from teach_apriori.explain.counts import count_sentence
from teach_apriori.explain.fates import Fates
from teach_apriori.explain.opening import minimum_count, some_baskets
from teach_apriori.locale import _
from teach_apriori.mining.events import RuleSkipped, SupersetsChecked
from teach_apriori.mining.patterns import Rule
from teach_apriori.mining.run import Result


def why_itemset(result: Result, items: Items) -> tuple[Block, ...]:
    """The verdict, the chain of causes back to a count, and the threshold that would change it."""
    fates = Fates(result, items)
    itemset = fates.itemset
    if too_long := _too_long(result, itemset):
        return Sentence(too_long, "key"), Sentence(_true_count(fates))
    blocks = [Sentence(_headline(fates), "key"), Sentence(minimum_count(result))]
    blocks += map(Sentence, _causes(fates, itemset))
    if judged := _judged(fates):
        blocks.append(Sentence(supersets.sentence(judged, result.settings.maximal)))
    return *blocks, Sentence(_turning_point(fates))


def why_rule(result: Result, antecedent: Items, consequent: Items) -> tuple[Block, ...]:
    if shared := [item for item in antecedent if item in consequent]:
        raise InputError(
            _("%(items)s cannot be on both sides of a rule.", items=notation.itemset(shared))
        )
    fates, settings = Fates(result, antecedent + consequent), result.settings
    left = tuple(item for item in fates.itemset if item in antecedent)
    right = tuple(item for item in fates.itemset if item in consequent)
    count = fates.count
    rule = Rule(left, right, count(fates.itemset), count(left), count(right), len(result.baskets))
    worked: tuple[Block, ...] = ()
    if rule.count:
        worked = (
            formulas.confidence(rule, settings.min_confidence),
            formulas.lift(rule, settings.min_lift),
        )
    if reasons := _never_made(fates, rule):
        never = Sentence(_("%(rule)s is never worked out.", rule=formulas.name(rule)), "key")
        anyway = (Sentence(_("Worked out anyway, it would have:")), *worked) if worked else ()
        return never, *map(Sentence, reasons), *anyway
    record = fates.retrace(rules=True).rule_record
    event = next(e for e in record.decisions_of_size(len(fates.itemset)) if e.consequent == right)
    skipped = isinstance(event, RuleSkipped)
    return (
        Sentence(rules.sentence(event, settings), "key"),
        *[Sentence(_("Worked out anyway, it would have:"))] * skipped,
        *worked,
        Sentence(formulas.meaning(rule)),
        *map(Sentence, _rule_turning_points(result, rule)),
    )


def _too_long(result: Result, itemset: Items) -> str:
    most = result.settings.max_length
    if not most or len(itemset) <= most:
        return ""
    return _(
        "%(itemset)s has more items than --max-length allows.", itemset=notation.itemset(itemset)
    )


def _headline(fates: Fates) -> str:
    itemset, name = fates.itemset, notation.itemset(fates.itemset)
    if fates.is_frequent(itemset):
        return _("%(itemset)s is frequent.", itemset=name)
    if _was_counted(fates, itemset):
        return _("%(itemset)s was counted, and is infrequent.", itemset=name)
    if _culprit(fates, itemset):
        return _("%(itemset)s was pruned by the subset check.", itemset=name)
    return _("%(itemset)s was never generated.", itemset=name)


def _combined(fates: Fates, itemset: Items) -> bool:
    """Plain combinations go on for as long as any itemset is frequent, whatever its items."""
    result = fates.result
    return result.settings.join == "combinations" and len(itemset) <= len(
        result.listing.lattice.levels
    )


def _was_counted(fates: Fates, itemset: Items) -> bool:
    unchecked = _combined(fates, itemset) and not fates.result.settings.prune
    return itemset in fates.counted or unchecked


def _culprit(fates: Fates, itemset: Items) -> Items | None:
    """The missing subset that got an itemset pruned, if it was."""
    if itemset in fates.checked:
        return next(iter(fates.checked[itemset].missing), None)
    return itemset[:-1] if _combined(fates, itemset) and not _was_counted(fates, itemset) else None


def _causes(fates: Fates, itemset: Items) -> Iterator[str]:
    """From an itemset, down through missing subsets, to the count that began it."""
    result, name = fates.result, notation.itemset(itemset)
    if _was_counted(fates, itemset):
        yield count_sentence(fates.as_counted(itemset), result)
        return
    if cause := _culprit(fates, itemset):
        yield levels.pruned_sentence(itemset, cause)
    elif cause := next((p for p in fates.parents(itemset) if not fates.is_frequent(p)), None):
        yield _missing_parent(fates, itemset, cause)
    else:
        item, *suffix = fates.tree_order(itemset)
        yield _(
            "No path in the pattern base of %(suffix)s has %(item)s: no basket holds %(itemset)s.",
            item=notation.item(item),
            suffix=notation.itemset(suffix),
            itemset=name,
        )
        return
    yield from _causes(fates, cause)


def _missing_parent(fates: Fates, itemset: Items, missing: Items) -> str:
    settings = fates.result.settings
    first, second = map(notation.itemset, fates.parents(itemset))
    values = {"itemset": notation.itemset(itemset), "missing": notation.itemset(missing)}
    if settings.join == "combinations":
        return _(
            "The search stopped before it reached the size of %(itemset)s. "
            "Its subset %(missing)s is not frequent.",
            **values,
        )
    if settings.join == "any-pair":
        return _(
            "%(itemset)s needs two frequent subsets to join, and has fewer: "
            "%(missing)s is not frequent.",
            **values,
        )
    return _(
        "%(itemset)s can only be made from %(first)s and %(second)s, "
        "and %(missing)s is not frequent.",
        first=first,
        second=second,
        **values,
    )


def _true_count(fates: Fates) -> str:
    count = fates.count(fates.itemset)
    return _("It is in %(baskets)s.", baskets=some_baskets(count))


def _turning_point(fates: Fates) -> str:
    itemset, total = fates.itemset, len(fates.result.baskets)
    count = fates.count(itemset)
    values = {"count": count, "support": notation.division(count, total)}
    if fates.is_frequent(itemset):
        return _(
            "It stays frequent up to a minimum count of %(count)s (support %(support)s).", **values
        )
    earlier = ""
    if not _was_counted(fates, itemset) and (needed := _counted_from(fates)) > count:
        earlier = _("It would be counted at a minimum count of %(count)s.", count=needed)
    if not count:
        return notation.sentences(
            earlier, _("No basket holds it, so no threshold makes it frequent.")
        )
    later = _(
        "It would be frequent at a minimum count of %(count)s (support %(support)s) or less.",
        **values,
    )
    return notation.sentences(earlier, later)


def _counted_from(fates: Fates) -> int:
    """The highest minimum count at which the itemset is counted, or 0 where that is not fixed."""
    settings, itemset = fates.result.settings, fates.itemset
    if settings.algorithm == "apriori" and settings.prune:
        return min(map(fates.count, fates.subsets(itemset)))
    if settings.join == "combinations" or (
        settings.algorithm == "fpgrowth" and not fates.count(itemset)
    ):
        return 0
    return min(map(fates.count, fates.parents(itemset)))


def _judged(fates: Fates) -> SupersetsChecked | None:
    """Closed and maximal depend on all the other items, so this comes from the whole run."""
    result = fates.result
    if not result.condensed or not fates.is_frequent(fates.itemset):
        return None
    lattice, size = result.listing.lattice, len(fates.itemset)
    numbers = [i for i, item in enumerate(result.job.database.items) if item in fates.itemset]
    ids = lattice.starts[size] + lattice.levels[size].find(np.array([numbers]))
    return next(result.condensed.decisions(result.condensed.ids.searchsorted(ids)))


def _never_made(fates: Fates, rule: Rule) -> list[str]:
    """Why the rule phase never meets a rule, if it does not."""
    result, settings = fates.result, fates.result.settings
    if too_long := _too_long(result, fates.itemset):
        return [too_long]
    if not fates.is_frequent(fates.itemset):
        source = _(
            "Rules come only from frequent itemsets, and %(itemset)s is not one.",
            itemset=notation.itemset(fates.itemset),
        )
        return [source, *_causes(fates, fates.itemset), _turning_point(fates)]
    if (judged := _judged(fates)) and not judged.listed:
        return [supersets.sentence(judged, settings.maximal)]
    left, right, given = set(rule.antecedent), set(rule.consequent), set(settings.given)
    allowed = (
        len(right) <= (settings.max_consequent or len(right))
        and right <= set(settings.consequent or right)
        and (not given or (left <= given and not right & given))
    )
    return [] if allowed else rules.constraints(settings)


def _rule_turning_points(result: Result, rule: Rule) -> Iterator[str]:
    settings = result.settings
    confidence = notation.division(rule.count, rule.antecedent_count)
    kept = rule.confidence >= settings.min_confidence and rule.lift >= (settings.min_lift or 0)
    if rule.confidence < settings.min_confidence:
        yield _("It needs a minimum confidence of %(value)s or less.", value=confidence)
    if rule.lift < (settings.min_lift or Fraction(0)):
        lift = notation.division(rule.lift.numerator, rule.lift.denominator)
        yield _("It needs a minimum lift of %(value)s or less.", value=lift)
    if kept:
        yield _(
            "It stays up to a minimum confidence of %(value)s, and a minimum count of %(count)s.",
            value=confidence,
            count=rule.count,
        )
    if kept and settings.top and rule not in result.rules:
        yield _("It is not among the first %(top)s, so --top leaves it out.", top=settings.top)
