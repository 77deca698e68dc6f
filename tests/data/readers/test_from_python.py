import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from teach_apriori.data.readers import ReadOptions, from_python
from teach_apriori.errors import InputError

BASKETS = [("tea", "Tea"), (), ("tea",)]
TICKS = pd.DataFrame({"tea": [1, 0, 1], "jam": [0, 0, 0], "Tea": [1, 0, 0]})


@pytest.mark.parametrize(
    "source",
    [
        BASKETS,
        dict(zip("xyz", BASKETS, strict=True)),
        (iter(basket) for basket in BASKETS),
        pd.Series(BASKETS),
        pd.DataFrame([["tea", "Tea"], [None, None], ["tea", None]]),
        TICKS,
        TICKS.astype(bool),
        TICKS.astype("boolean"),
        TICKS.astype(pd.SparseDtype(bool, False)),
        TICKS.where(TICKS > 0),
        TICKS * 3,
        TICKS.assign(TID=["T1", "T2", "T3"]),
        pd.DataFrame({"id": [1, 2, 3], "items": BASKETS}),
        pd.DataFrame({"order": [1, 1, 2, 3], "item": ["tea", "Tea", None, "tea"]}),
    ],
)
def test_python_objects_keep_their_names_and_their_empty_baskets(source):
    assert list(from_python(source)) == BASKETS


def test_a_one_hot_frame_keeps_its_labels_and_its_index():
    baskets = from_python(pd.DataFrame([[1, 0], [1, 1]], index=["x", "y"], columns=[7, 8]))
    assert (list(baskets), baskets.ids) == ([(7,), (7, 8)], ("x", "y"))


def test_a_frame_of_numbered_columns_holds_items():
    assert list(from_python(pd.DataFrame([[5, 7], [5, None]]))) == [("5", "7"), ("5",)]


def test_a_frame_with_one_column_has_a_basket_in_each_cell():
    assert list(from_python(pd.DataFrame(["tea,jam", "tea"]))) == [("tea", "jam"), ("tea",)]


def test_the_items_of_a_one_hot_array_are_its_column_numbers():
    assert list(from_python(TICKS.to_numpy(bool))) == [(0, 2), (), (0,)]
    assert list(from_python(np.array([["a", "b"], ["b", "c"]]))) == [("a", "b"), ("b", "c")]


def test_a_frame_takes_the_options_of_a_file():
    frame = pd.DataFrame({"age": [20.5, 31, 62], "pet": ["cat", "dog", "cat"]})
    with pytest.raises(InputError, match="continuous"):
        from_python(frame)
    assert from_python(frame, ReadOptions(bins=2))[2] == ("age=62", "pet=cat")


def test_one_name_to_ignore_needs_no_list():
    assert list(from_python([["tea", 7]], ReadOptions(ignore="tea"))) == [(7,)]
    assert list(from_python([["tea", 7]], ReadOptions(ignore=[7]))) == [("tea",)]


def test_lists_are_read_without_importing_pandas_or_any_format():
    code = (
        "import sys; from teach_apriori.data.readers import from_python; "
        "from_python([['a']]); sys.exit(any('pandas' in m or 'formats' in m for m in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
