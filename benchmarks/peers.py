"""The tables that set teach-apriori beside other libraries."""

from collections.abc import Collection
from functools import cache

from benchmarks.measure import Bench, Run
from benchmarks.report import added, named, ratio, table, took
from benchmarks.tools import NATIVE, PYTHON
from benchmarks.workloads import Workload

_MOST_OBJECTS = 1_000_000


def itemsets(workloads: list[Workload]) -> str:
    return _itemsets_table([_raced(workload) for workload in workloads], PYTHON)


def words(workloads: list[Workload]) -> str:
    # At lower supports, mlxtend's plain apriori only takes longer to run out of memory.
    rivals = tuple(tool for tool in PYTHON if tool != "mlxtend apriori")
    return _itemsets_table([_raced(workload.reworded(), rivals) for workload in workloads], rivals)


def _itemsets_table(benches: list[Bench], rivals: Collection[str]) -> str:
    rows, against_python, against_native = [], [], []
    for bench in benches:
        bench.interleave("apriori", bench.race(NATIVE).tool)
        ours, python, native = bench.best("apriori"), bench.best(*rivals), bench.best(*NATIVE)
        against_python.append((python, ours))
        against_native.append((native, ours))
        rows.append(
            [
                bench.workload.name,
                f"{sum(bench.found.per_level):,}",
                *(took(ours), took(bench.run("as objects"))),
                *(named(python), ratio((python, ours))),
                *(named(native), ratio((native, ours))),
                " / ".join(map(added, [ours, python, native])),
            ]
        )
    means = ["Geometric mean", *[""] * 4, ratio(*against_python), "", ratio(*against_native), ""]
    columns = ["Workload", "Itemsets", "Apriori", "As objects", "Best in Python", "Ratio"]
    columns += ["Best native", "Ratio", "Memory: ours / Python / native"]
    return table(columns, [*rows, means])


def algorithms(workloads: list[Workload]) -> str:
    rows, eclats, trees = [], [], []
    for bench in map(_raced, workloads):
        bench.interleave("eclat")
        bench.run("fpgrowth")
        eclats.append((bench.best(*PYTHON), bench.best("eclat")))
        trees.append((bench.best("mlxtend fpgrowth"), bench.best("fpgrowth")))
        rows.append([bench.workload.name, *_side_by_side(*eclats[-1]), *_side_by_side(*trees[-1])])
    means = ["Geometric mean", "", "", ratio(*eclats), "", "", ratio(*trees)]
    columns = ["Eclat", "Best in Python", "Ratio", "FP-Growth", "mlxtend fpgrowth", "Ratio"]
    return table(["Workload", *columns], [*rows, means])


def rules(workloads: list[Workload]) -> str:
    rows, pairs = [], []
    for workload in workloads:
        bench, without_rules = Bench(workload, rules=True), _raced(workload)
        bench.interleave("apriori")
        # All of mlxtend's searches lead to the same function for rules.
        mlxtend = without_rules.best(*(tool for tool in PYTHON if tool.startswith("mlxtend")))
        rivals = [mlxtend, without_rules.best("efficient-apriori")]
        first, second = sorted(rivals, key=lambda run: (not run.finished, run.seconds))
        python = bench.run(first.tool)
        if second.seconds < python.seconds:  # or else it has lost before it gets to the rules
            python = bench.race([first.tool, second.tool])
        ours, found = bench.best("apriori"), bench.found.rules
        pairs.append((python, ours))
        objects = took(bench.run("as objects")) if found <= _MOST_OBJECTS else "–"
        figures = [took(ours), objects, named(python), ratio(pairs[-1])]
        rows.append([workload.name, f"{found:,}", *figures, f"{added(ours)} / {added(python)}"])
    columns = ["Rules", "Apriori", "As objects", "Best in Python", "Ratio", "Memory: ours / Python"]
    return table(["Workload", *columns], [*rows, ["Geometric mean", *[""] * 4, ratio(*pairs), ""]])


def events(workloads: list[Workload]) -> str:
    rows = []
    for label, with_rules in ("itemsets", False), ("itemsets and rules", True):
        bench = Bench(workloads[0], with_rules)
        bench.interleave("every event", "efficient-apriori")
        figures = _side_by_side(bench.best("efficient-apriori"), bench.best("every event"))
        rows.append([f"{bench.workload.name}, {label}", *figures])
    return table(["Workload", "Every event", "efficient-apriori, silent", "Ratio"], rows)


@cache
def _raced(workload: Workload, rivals: tuple[str, ...] = tuple(PYTHON)) -> Bench:
    """The Python libraries are slow, so several tables share one run of them."""
    bench = Bench(workload)
    bench.run("apriori")
    bench.interleave("apriori", bench.race(rivals).tool)
    return bench


def _side_by_side(theirs: Run, ours: Run) -> list[str]:
    return [took(ours), took(theirs), ratio((theirs, ours))]
