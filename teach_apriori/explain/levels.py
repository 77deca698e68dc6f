"""Apriori, level by level: the join, the subset check and the count."""

from collections.abc import Iterator
from itertools import islice

from teach_apriori.data.baskets import Items
from teach_apriori.explain import notation
from teach_apriori.explain.blocks import SIGNS, Cell, Column, Sentence, Table, row, verdict
from teach_apriori.explain.counts import count_steps, count_table, listed, sample
from teach_apriori.explain.steps import Fold, Phase, Step
from teach_apriori.locale import N_, _, ngettext
from teach_apriori.mining.events import CandidateGenerated, DuplicateDropped, PruneDecided
from teach_apriori.mining.records.levels import Checked, Counted, Joined
from teach_apriori.mining.run import Trace

_JOINS = {
    "prefix": N_("Join each two itemsets of %(below)s that agree on all but their last item."),
    "any-pair": N_("Join each two itemsets of %(below)s that differ in just one item."),
    "combinations": N_("List every combination of %(size)s items, frequent or not."),
}


def tell(trace: Trace, fold: Fold) -> Iterator[Phase]:
    for record in trace.search_records():
        match record:
            case Joined() if record.candidates.size > 1 and len(record.candidates):
                yield _join(record, trace, fold)
            case Checked():
                yield _subset_check(record, fold)
            case Counted():
                yield count(record, trace, fold, chapter(record.level.size))


def chapter(size: int) -> str:
    return _("Level %(size)s", size=size)


def _join(record: Joined, trace: Trace, fold: Fold) -> Phase:
    size, made = record.candidates.size, len(record.candidates)
    total = made + record.duplicates
    events = list(islice(record.with_duplicates(), fold.of(total)))
    below = notation.level("L", size - 1)
    lead = _(_JOINS[trace.settings.join], below=below, size=size)
    if size == 2 and events[0].parents:
        lead = _("Pair each frequent item with each later one.")
    columns = (Column(_("Candidate")), *[Column(_("Joined from"))] * bool(events[0].parents))
    if record.duplicates:
        columns += (Column(_("Verdict"), "sum"),)
    table = Table(columns, tuple(_join_row(e)[: len(columns)] for e in events), total - len(events))
    outcome = ngettext(
        "%(level)s has %(n)s candidate.",
        "%(level)s has %(n)s candidates.",
        made,
        level=notation.level("C", size),
    )
    steps = tuple(Step(join_sentence(e), "join", e, i, e.itemset) for i, e in enumerate(events))
    blocks = table, Sentence(outcome)
    return Phase("join", chapter(size), _("Join"), lead, "join", blocks, steps, size)


def _join_row(event: CandidateGenerated | DuplicateDropped) -> tuple[Cell, ...]:
    itemset = notation.itemset(event.itemset)
    parents = " + ".join(map(notation.itemset, event.parents))
    if isinstance(event, DuplicateDropped):
        return row(Cell(itemset, "muted"), parents, verdict(_("duplicate"), "pruned"))
    return row(itemset, parents, verdict(_("new"), "good"))


def join_sentence(event: CandidateGenerated | DuplicateDropped) -> str:
    itemset = notation.itemset(event.itemset)
    if not event.parents:
        return _("%(itemset)s is a candidate.", itemset=itemset)
    first, second = map(notation.itemset, event.parents)
    values = {"first": first, "second": second, "itemset": itemset}
    if isinstance(event, DuplicateDropped):
        return _("%(first)s and %(second)s make %(itemset)s again, so drop this copy.", **values)
    return _("%(first)s and %(second)s join to make the candidate %(itemset)s.", **values)


def _subset_check(record: Checked, fold: Fold) -> Phase:
    size, total = record.candidates.size, len(record.candidates)
    title = _("Subset check")
    if record.skipped:
        lead = _("The subset check is switched off, so every candidate will be counted.")
        return Phase("prune", chapter(size), title, lead, "", size=size)
    lead = _(
        "No itemset is in more baskets than any of its subsets. So a candidate with a subset "
        "that is not in %(below)s cannot be frequent, and is pruned without being counted.",
        below=notation.level("L", size - 1),
    )
    events = list(record.decisions(sample(record.pruned, fold)))
    columns = Column(_("Candidate")), Column(_("Subsets")), Column(_("Verdict"), "sum")
    table = Table(columns, tuple(map(_check_row, events)), total - len(events))
    pruned = int(record.pruned.sum())
    if pruned:
        left = f"{total - pruned:,}"
        outcome = _("Pruned: %(pruned)s. Left to count: %(left)s.", pruned=f"{pruned:,}", left=left)
    elif size == 2:
        outcome = _("Nothing is pruned: a pair's subsets are the frequent items that made it.")
    else:
        outcome = _("Nothing is pruned.")
    steps = tuple(Step(check_sentence(e), "prune", e, i, e.itemset) for i, e in enumerate(events))
    blocks = table, Sentence(outcome)
    return Phase("prune", chapter(size), title, lead, "prune", blocks, steps, size)


def _check_row(event: PruneDecided) -> tuple[Cell, ...]:
    # A long candidate has too many subsets for a table, and only the missing ones matter.
    shown = event.subsets if len(event.itemset) <= 4 else event.missing[:1]
    subsets = "  ".join(
        SIGNS["bad" if subset in event.missing else "good"] + notation.itemset(subset)
        for subset in shown
    )
    return row(
        notation.itemset(event.itemset),
        subsets or _("all %(n)s are frequent", n=len(event.subsets)),
        verdict(_("pruned"), "pruned") if event.pruned else verdict(_("kept"), "good"),
    )


def check_sentence(event: PruneDecided) -> str:
    itemset = notation.itemset(event.itemset)
    if not event.pruned:
        return _("Every subset of %(itemset)s is frequent, so it will be counted.", itemset=itemset)
    return pruned_sentence(event.itemset, event.missing[0])


def pruned_sentence(itemset: Items, missing: Items) -> str:
    return _(
        "%(itemset)s is pruned without counting: its subset %(missing)s is not frequent.",
        itemset=notation.itemset(itemset),
        missing=notation.itemset(missing),
    )


def count(record: Counted, trace: Trace, fold: Fold, chapter: str) -> Phase:
    """One pass over the baskets. FP-Growth begins with this too."""
    size = record.level.size
    events = list(record.decisions(sample(record.frequent, fold)))
    if size == 1:
        lead, line = _("Go through the baskets once, and count each item on its own."), "items"
    else:
        lead, line = _("Go through the baskets again, and count the candidates."), "count"
    blocks = count_table(events, trace, len(record.candidates)), level_found(record, fold)
    steps = count_steps(events, trace, line)
    return Phase("count", chapter, _("Counting"), lead, line, blocks, steps, size)


def level_found(record: Counted, fold: Fold) -> Sentence:
    level, name = record.level, notation.level("L", record.level.size)
    if not len(level):
        return Sentence(_("None is frequent, so %(level)s is empty.", level=name), "key")
    if fold.of(len(record.candidates)) < len(record.candidates):
        found, counted = f"{len(level):,}", f"{len(record.candidates):,}"
        text = _(
            "%(level)s keeps %(found)s of the %(counted)s.",
            level=name,
            found=found,
            counted=counted,
        )
        return Sentence(text, "key")
    itemsets = listed(record.database.names(level.items))
    return Sentence(
        _("Frequent, and so in %(level)s: %(itemsets)s", level=name, itemsets=itemsets), "key"
    )
