import openpyxl
import pytest

import teach_apriori


def test_a_sheet_with_a_far_off_cell_is_refused_before_it_is_loaded(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["milk", "bread"])
    book.active["XFD1048576"] = "x"
    book.save(path := tmp_path / "far.xlsx")
    with pytest.raises(teach_apriori.LimitError, match="XFD1048576"):
        teach_apriori.read(path)
