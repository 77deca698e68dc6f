"""The algorithms side by side, on the same data."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import TypeVar

import numpy as np

from teach_apriori.errors import LimitError
from teach_apriori.explain import notation
from teach_apriori.explain.blocks import Block, Column, Sentence, Table, row
from teach_apriori.explain.opening import ALGORITHM_NAMES, minimum_count
from teach_apriori.locale import N_, _, ngettext
from teach_apriori.mining.brute_force import MAX_ITEMS, brute_force, possible_itemsets
from teach_apriori.mining.job import Progress
from teach_apriori.mining.run import ALGORITHMS, Result, Trace
from teach_apriori.mining.suggest import round_supports
from teach_apriori.mining.thresholds import minimum_count as count_for

T = TypeVar("T")

# A field of `Work`, its title, and the algorithms that do such work.
_WORK = (
    ("candidates", N_("Candidates"), ("apriori", "eclat", "fpgrowth")),
    ("pruned", N_("Pruned"), ("apriori",)),
    ("counted", N_("Itemsets counted"), ("apriori", "eclat", "fpgrowth")),
    ("read_off", N_("Read off single paths"), ("fpgrowth",)),
    ("passes", N_("Passes over the data"), ("apriori", "eclat", "fpgrowth")),
    ("intersections", N_("Intersections"), ("eclat",)),
    ("trees", N_("Trees"), ("fpgrowth",)),
    ("tree_nodes", N_("Tree nodes"), ("fpgrowth",)),
)
_NONE = "–"
_SWEEP_ABOVE, _SWEEP_BELOW = 4, 2  # round supports on either side of the run's own
_SWEEP_ITEMSETS = 50_000  # below the run's own support, a sweep stops once it finds this many
_BAR = 12


def compare(result: Result, progress: Progress | None = None) -> Iterator[Block]:
    run = partial(_trace, result, min_count=result.min_count, progress=progress)
    timed = {name: _timed(partial(run, name)) for name in ALGORITHMS}
    traces = {name: trace for name, (trace, _seconds) in timed.items()}
    items, apriori = len(result.baskets.items), traces["apriori"]
    largest = min(items, result.settings.max_length or items)
    every = notation.whole(possible_itemsets(items, largest))
    by_force = {"candidates": every, "counted": every, "passes": "1"}
    forced, seconds = None, 0.0
    if items <= MAX_ITEMS:
        order = tuple(apriori.listing.database.items)
        forced, seconds = _timed(
            lambda: brute_force(result.index, order, result.min_count, largest)
        )
    rows = [
        row(
            _(title),
            *(
                getattr(trace.work, field) if name in doers else _NONE
                for name, trace in traces.items()
            ),
            by_force.get(field, _NONE),
        )
        for field, title, doers in _WORK
    ]
    found = (len(trace.itemsets) for trace in traces.values())
    times = (_milliseconds(seconds) for _trace, seconds in timed.values())
    rows.append(row(_("Frequent itemsets"), *found, _NONE if forced is None else len(forced)))
    rows.append(row(_("Time"), *times, _("not run") if forced is None else _milliseconds(seconds)))
    names = (*ALGORITHM_NAMES.values(), _("Brute force"))
    yield Sentence(minimum_count(result))
    yield Table((Column(_("Work")), *(Column(name, "number") for name in names)), tuple(rows))
    agree = all(_same(apriori, trace) for trace in traces.values())
    if forced is not None:
        agree &= forced == {itemset.items: itemset.count for itemset in apriori.itemsets}
    if agree:
        yield Sentence(_("✓ The results agree: the same itemsets, with the same counts."), "key")
    else:
        yield Sentence(_("✗ The results differ. That is a fault in this program."), "key")
    yield Sentence(_saving(apriori))
    yield Sentence(
        _(
            "The work is that of each algorithm as textbooks give it; FP-Growth's only candidates "
            "are the single items. The times are this program's: its Apriori and Eclat run on "
            "arrays, and its FP-Growth on a tree of Python objects."
        ),
        "note",
    )


def sweep(result: Result, progress: Progress | None = None) -> Iterator[Block]:
    """How the itemsets and the work grow as the minimum support falls."""
    total, runs = len(result.baskets), []
    for support in _supports(result):
        count = count_for(support, total)
        try:
            apriori, eclat, fpgrowth = (
                _trace(result, name, count, progress) for name in ALGORITHMS
            )
        except LimitError:
            break
        work = apriori.work.counted, eclat.work.intersections, fpgrowth.work.tree_nodes
        runs.append((notation.percent(support), count, *work, len(apriori.itemsets)))
        if len(apriori.itemsets) > _SWEEP_ITEMSETS and count <= result.min_count:
            break
    most = max((run[-1] for run in runs), default=0) or 1
    titles = (
        _("Support"),
        _("Minimum count"),
        _("Apriori counts"),
        _("Eclat intersections"),
        _("FP-tree nodes"),
        _("Frequent itemsets"),
    )
    columns = *(Column(title, "number") for title in titles), Column("", "sum")
    yield Sentence(_("The itemsets and the work, as the minimum support falls:"))
    yield Table(columns, tuple(row(*run, "▇" * -(-run[-1] * _BAR // most)) for run in runs))


def _supports(result: Result) -> list[Fraction]:
    total, commonest = len(result.baskets), int(result.index.counts.max(initial=0))
    counts = {s: count_for(s, total) for s in round_supports(total)}
    above = [s for s, count in counts.items() if result.min_count < count <= commonest]
    below = [s for s, count in counts.items() if count < result.min_count]
    own = result.settings.min_support or Fraction(result.min_count, total)
    return [*above[-_SWEEP_ABOVE:], own, *below[:_SWEEP_BELOW]]


def _trace(result: Result, algorithm: str, min_count: int, progress: Progress | None) -> Trace:
    """The search alone: the rules are made in the same way after any algorithm."""
    settings = replace(result.settings, min_support=None, min_count=min_count, rules=False)
    settings = replace(settings, closed=False, maximal=False, top=None, sort="confidence")
    if algorithm != "apriori":
        settings = replace(settings, join="prefix", prune=True)
    return Trace(result.index, replace(settings, algorithm=algorithm), progress)


def _same(first: Trace, second: Trace) -> bool:
    ours, theirs = first.listing.lattice.levels, second.listing.lattice.levels
    return len(ours) == len(theirs) and all(
        np.array_equal(a.items, b.items) and np.array_equal(a.counts, b.counts)
        for a, b in zip(ours, theirs, strict=True)
    )


def _saving(apriori: Trace) -> str:
    items, deepest = len(apriori.baskets.items), apriori.work.passes
    counted = ngettext("%(n)s candidate", "%(n)s candidates", apriori.work.counted)
    return _(
        "Apriori counts %(candidates)s, and stops at size %(size)s. Brute force counts %(some)s up "
        "to that size, and %(all)s in all.",
        candidates=counted,
        some=notation.whole(possible_itemsets(items, deepest)),
        size=deepest,
        all=notation.whole(possible_itemsets(items, apriori.settings.max_length or items)),
    )


def _timed(work: Callable[[], T]) -> tuple[T, float]:
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"
