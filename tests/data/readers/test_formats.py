import datetime
from io import BytesIO

import openpyxl
import pandas as pd
import pytest

from teach_apriori.data.readers import read_table
from tests.data.readers.reading import read, reading, readings, refusal

ARFF = (
    "% Made up\n@RELATION r\n@attribute 'the sky' {sunny, rainy}\n@attribute\twindy\t{FALSE,TRUE}\n"
)


def workbook(merge=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if merge:
            sheet.merge_cells(merge)
    book.save(saved := BytesIO())
    return saved.getvalue()


def test_spreadsheet_cells_become_the_text_that_they_show():
    day = datetime.datetime(2024, 1, 2)
    data = workbook(
        Till=[["Shop"], [], ["Date", "Item"], [day, 101], [day, 2.5], [day.date(), True]]
    )
    baskets = reading(data, name="misnamed.csv").baskets
    assert (list(baskets), baskets.ids) == ([("101", "2.5", "True")], ("2024-01-02",))


def test_an_ods_file_is_read():
    frame = pd.DataFrame({"TID": [1, 2], "Items": ["a, b", "b"]})
    frame.to_excel(saved := BytesIO(), engine="odf", index=False)
    assert read(saved.getvalue()) == "a+b / b"


def test_an_id_merged_over_its_rows_belongs_to_each():
    data = workbook("A2:A3", Till=[["Order", "Item"], [1, "a"], [None, "b"], [2, "a"]])
    assert read(data) == "a+b / a"


def test_line_numbers_are_the_sheets_own():
    data = workbook(
        Till=[[], [None, "Order", "Item"], [None, 1, "a"], [None, 1, "b"], [None, None, "c"]]
    )
    assert "Line 5 has no id" in refusal(data)


def test_two_sheets_with_tables_are_asked_about():
    data = workbook(May=[["a", "b"], ["a"]], June=[["c", "d"], ["c"]], Empty=[])
    assert readings(data) == {"--sheet May": "a+b / a", "--sheet June": "c+d / c"}
    assert read(data, "--sheet 2") == read(data, "--sheet june")
    assert "The sheets are: May, June, Empty" in refusal(data, "--sheet July")


def test_a_sheet_of_notes_is_passed_over_with_a_notice():
    found = reading(workbook(Notes=[["Week 4"]], Data=[["a", "b"], ["a"]]))
    assert "sheet: Data" in found.summary
    assert "Notes" in found.notices[0]


def test_a_spreadsheet_that_is_cut_short_is_refused():
    assert "cut short" in refusal(workbook(Data=[["a"]])[:-200])


def test_arff_is_always_attributes_and_a_missing_value_is_no_item():
    assert read(ARFF + "@data\nsunny,FALSE\n% no\n?,TRUE\n?,?") == (
        "the sky=sunny+windy=FALSE / windy=TRUE / "
    )


def test_sparse_arff_means_the_same_as_dense():
    assert read(ARFF + "@data\n{0 rainy}\n{1 TRUE}") == read(
        ARFF + "@data\nrainy,FALSE\nsunny,TRUE"
    )


def test_sparse_arff_can_count_only_what_is_present():
    text = "@relation r\n@attribute a {0,1}\n@attribute b {t}\n@data\n{0 1}\n{1 t}"
    assert read(text) == "a=1 / a=0+b=t"
    assert read(text, "--layout one-hot") == "a / b"


def test_a_numeric_arff_attribute_needs_bins():
    text = "@relation r\n@attribute t real\n@attribute d date 'y'\n@data\n1,2020\n2,2020\n3,?"
    assert readings(text)["--bins 3"] == "t=1+d=2020 / t=2+d=2020 / t=3"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ARFF, "no @data"),
        (ARFF + "@data\nsunny,TRUE\nsunny", "Line 7"),
        (ARFF + "@data\nsnowy,TRUE", "Line 6"),
        (ARFF + "@attribute a {" + "x," * 50 + "\n@data\n", "Line 5"),
    ],
)
def test_broken_arff_is_refused(text, cause):
    assert cause in refusal(text)


def test_spmf_items_get_their_names():
    assert (
        read("@CONVERTED_FROM_TEXT\n@ITEM=1=ice tea\n@ITEM=2=jam\n1 2\n2 3")
        == "ice tea+jam / jam+3"
    )


def test_spmf_sequences_are_refused():
    assert "sequences" in refusal("1 -1 2 3 -1 -2\n2 -1 -2")


def test_fimi_numbers_are_items_even_if_they_rise_like_ids():
    assert read("1 7 \n2 7 \n3 8 \n", name="small.dat") == "1+7 / 2+7 / 3+8"


def test_oranges_three_header_lines_are_no_baskets():
    text = "who\tsky\tgo\ns\td\tyes no\nmeta\t\tclass\nAnn\tsunny\tyes\nBo\t?\tno\n"
    assert read(text, name="days.tab") == "sky=sunny+go=yes / go=no"


@pytest.mark.parametrize(
    "text",
    [
        '[["a", "b, c"], [], ["a"]]',
        '[["a", "b, c"], [null, null], ["a", null]]',
        '["a", "b, c"]\n[]\n["a"]',
        "dataset = [['a', 'b, c'],\n  [],\n  ['a'],\n]",
        '{"T1": ["a", "b, c"], "T2": [], "T3": ["a"]}',
        '{"name": "shop", "transactions": [["a", "b, c"], [], ["a"]]}',
        '[{"id": 1, "items": ["a", "b, c"]}, {"id": 2, "items": []}, {"id": 3, "items": ["a"]}]',
        '{"items": ["a", "b, c"]}\n{"items": []}\n{"items": ["a"]}',
        '[{"a": true, "b, c": true}, {"a": false}, {"a": true}]',
        '{"a": [1, 0, 1], "b, c": [1, 0, 0]}',
        '{"a": {"0": 1, "1": 0, "2": 1}, "b, c": {"0": 1, "1": 0, "2": 0}}',
        '{"T1": {"a": 2, "b, c": 1}, "T2": {}, "T3": {"a": 1}}',
        '{"columns": ["a", "b, c"], "data": [[1, 1], [0, 0], [1, 0]]}',
    ],
)
@pytest.mark.parametrize("name", ["data.json", "-"])
def test_json_in_its_usual_shapes(text, name):
    assert read(text, name=name) == "a+b, c /  / a"


def test_json_numbers_are_items():
    assert read('{"T1": [0, 1], "T2": [1, 0]}') == "0+1 / 1+0"
    assert read("[[1, 5], [2, 5], [3, 6]]") == "1+5 / 2+5 / 3+6"


@pytest.mark.parametrize(
    ("text", "cause"),
    [('[["a", "b"],\n["a', "line 2"), ("7", "no baskets"), ('["a", "b"]', "no baskets")],
)
def test_json_that_is_not_baskets_is_refused(text, cause):
    assert cause in refusal(text, name="data.json")


@pytest.mark.parametrize("text", ["", "\n,,\n"])
def test_an_empty_grid_has_no_rows(tmp_path, text):
    (tmp_path / "empty.csv").write_text(text)
    assert read_table(tmp_path / "empty.csv") == []
