"""Each library's way from lists of strings to its own finished result.

The peers compare floats, so their thresholds are set just below the exact ones.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import chain, count
from typing import Any

import efficient_apriori
import fim
import numpy as np
import pandas
import rusket
from mlxtend import frequent_patterns
from mlxtend.preprocessing import TransactionEncoder
from scipy.sparse import csr_matrix

import teach_apriori
from benchmarks.generated import Rows
from benchmarks.workloads import CONFIDENCE

_CONFIDENCE = float(CONFIDENCE) - 1e-9


@dataclass(frozen=True)
class Task:
    rows: Rows
    min_count: int
    rules: bool

    @property
    def support(self) -> float:
        return (self.min_count - 0.5) / len(self.rows)


@dataclass(frozen=True)
class Tool:
    """`mine` is timed. The others read its result afterwards, so that results can be compared."""

    mine: Callable[[Task], Any]
    itemsets: Callable[[Any, int], Iterable[tuple[Iterable[str], int]]]  # given the baskets
    rules: Callable[[Any], int] = lambda result: 0


def _ours(task: Task, start: Callable[..., Any] = teach_apriori.mine, **options: Any) -> Any:
    thresholds = {"min_count": task.min_count, "min_confidence": CONFIDENCE}
    return start(task.rows, rules=task.rules, **thresholds, **options)


def _as_objects(task: Task) -> Any:
    result = _ours(task)
    result.objects = list(result.itemsets), list(result.rules)
    return result


def _every_event(task: Task) -> Any:
    trace = _ours(task, teach_apriori.trace)
    deque(trace, maxlen=0)
    return trace


def _our_tool(mine: Callable[[Task], Any] = _ours, **options: Any) -> Tool:
    return Tool(
        partial(mine, **options),
        lambda result, n: ((itemset.items, itemset.count) for itemset in result.itemsets),
        lambda result: len(result.rules),
    )


def _mlxtend(algorithm: str, **options: Any) -> Tool:
    def mine(task: Task) -> Any:
        encoder = TransactionEncoder().fit(task.rows)
        table = pandas.DataFrame(encoder.transform(task.rows), columns=encoder.columns_)
        search = getattr(frequent_patterns, algorithm)
        found = search(table, task.support, use_colnames=True, **options)
        if not task.rules:
            return found, ()
        return found, frequent_patterns.association_rules(found, min_threshold=_CONFIDENCE)

    return Tool(mine, lambda result, n: _from_frame(result[0], n), lambda result: len(result[1]))


def _efficient_apriori(task: Task) -> Any:
    longest = 1000
    if task.rules:
        return efficient_apriori.apriori(task.rows, task.support, _CONFIDENCE, longest)
    return efficient_apriori.itemsets_from_transactions(task.rows, task.support, longest)[0], ()


def _pyfim(algorithm: str) -> Tool:
    search = getattr(fim, algorithm)
    return Tool(lambda task: search(task.rows, supp=-task.min_count), lambda result, n: result)


def _rusket(algorithm: str) -> Tool:
    def mine(task: Task) -> Any:
        # Its quickest input is a sparse matrix.
        numbers = defaultdict[str, int](count().__next__)
        offsets = np.zeros(len(task.rows) + 1, np.int32)
        np.cumsum(np.fromiter(map(len, task.rows), np.int32, len(task.rows)), out=offsets[1:])
        entries = map(numbers.__getitem__, chain.from_iterable(task.rows))
        codes = np.fromiter(entries, np.int32, offsets[-1])
        matrix = csr_matrix((np.ones(len(codes), bool), codes, offsets))
        matrix.sort_indices()
        miner = getattr(rusket, algorithm)(matrix, list(numbers), task.support, use_colnames=True)
        return miner.mine()

    return Tool(mine, _from_frame)


def _from_frame(frame: Any, baskets: int) -> Iterable[tuple[Iterable[str], int]]:
    counts = (frame["support"] * baskets).round().astype(int)
    return zip(frame["itemsets"].tolist(), counts.tolist(), strict=True)


OURS = {
    "apriori": _our_tool(),
    "eclat": _our_tool(algorithm="eclat"),
    "fpgrowth": _our_tool(algorithm="fpgrowth"),
    "as objects": _our_tool(_as_objects),
    "every event": _our_tool(_every_event),
    "1 worker": _our_tool(workers=1),
    "2 workers": _our_tool(workers=2),
}
PYTHON = {
    "mlxtend fpgrowth": _mlxtend("fpgrowth"),
    "mlxtend apriori, low memory": _mlxtend("apriori", low_memory=True),
    "efficient-apriori": Tool(
        _efficient_apriori,
        lambda result, n: chain.from_iterable(level.items() for level in result[0].values()),
        lambda result: len(result[1]),
    ),
    "mlxtend apriori": _mlxtend("apriori"),
}
NATIVE = {
    **{f"pyfim {name}": _pyfim(name) for name in ("eclat", "fpgrowth", "apriori", "relim", "sam")},
    **{f"rusket {name}": _rusket(name) for name in ("FPGrowth", "Eclat", "FIN", "NegFIN")},
}
TOOLS = OURS | PYTHON | NATIVE
