import os
from pathlib import Path

import pytest

from teach_apriori.cli.output import check_folder, write_file, write_files, write_folder
from teach_apriori.errors import InputError

PAGE = '<!doctype html><meta name="generator" content="teach-apriori">'


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_text() if path.is_file() else None
        for path in folder.rglob("*")
    }


def test_text_is_written_as_utf8_with_nothing_left_beside_it(tmp_path):
    write_file(tmp_path / "a.md", "牛奶\n")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == ["牛奶\n".encode()]


@pytest.mark.parametrize("name", ["a.tex", "a.md", "a.csv", "a.html", "a.pdf"])
def test_somebodys_file_is_replaced_only_by_force(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(InputError, match="--force"):
        write_file(tmp_path / name, "new")
    assert contents(tmp_path) == {name: "mine"}
    write_file(tmp_path / name, "new", force=True)
    assert contents(tmp_path) == {name: "new"}


def test_a_generated_page_is_replaced_but_not_data_that_quotes_its_mark(tmp_path):
    write_files({tmp_path / "a.html": PAGE, tmp_path / "a.csv": PAGE})
    write_file(tmp_path / "a.html", "new")
    with pytest.raises(InputError, match="--force"):
        write_file(tmp_path / "a.csv", "new")
    assert contents(tmp_path) == {"a.html": "new", "a.csv": PAGE}


def test_a_generated_page_that_was_edited_is_kept(tmp_path):
    write_file(page := tmp_path / "a.html", PAGE + "<p>milk</p>")
    page.write_text(page.read_text().replace("milk", "tea"))
    with pytest.raises(InputError, match="--force"):
        write_file(page, PAGE)
    assert "tea<" in page.read_text()


def test_one_refusal_stops_every_file(tmp_path):
    (tmp_path / "key.tex").write_text("mine")
    with pytest.raises(InputError, match=r"key\.tex"):
        write_files({tmp_path / "sheet.tex": "new", tmp_path / "key.tex": "new"})
    assert contents(tmp_path) == {"key.tex": "mine"}


def test_the_wrong_kind_of_place_is_named(tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(InputError, match="no folder"):
        write_file(tmp_path / "missing" / "a.pdf", "")
    with pytest.raises(InputError, match="is a folder"):
        write_file(tmp_path, "", force=True)
    with pytest.raises(InputError, match="is a file"):
        check_folder(tmp_path / "file")
    with pytest.raises(InputError, match="could not be written"):
        write_file(tmp_path / ("x" * 300), "")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_never_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="not an ordinary file"):
        write_file(tmp_path / "pipe", "", force=True)


def test_a_lack_of_permission_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(InputError, match="no permission"):
        write_file(tmp_path / "a.pdf", "")


def test_a_folder_keeps_other_files_and_loses_only_the_stale(tmp_path):
    write_folder(tmp_path / "set", {"keys/1": "old", "keys/2": "old", "notes": "mine"})
    write_folder(tmp_path / "set", {"keys/1": "new"}, force=True, stale=["keys/1", "keys/2", "x/y"])
    assert contents(tmp_path / "set") == {"keys": None, "keys/1": "new", "notes": "mine"}


def test_no_name_leads_out_of_the_folder(tmp_path):
    with pytest.raises(InputError, match="outside"):
        write_folder(tmp_path / "set", {"../x": ""})
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
@pytest.mark.parametrize("step", ["write_bytes", "replace"])
@pytest.mark.parametrize("nth", [1, 2, 3])
def test_a_failure_part_way_leaves_everything_as_it_was(tmp_path, monkeypatch, failure, step, nth):
    (tmp_path / "a").write_text("old")
    real, calls = getattr(Path, step), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == nth:
            raise failure
        return real(*arguments)

    monkeypatch.setattr(Path, step, failing)
    with pytest.raises((InputError, KeyboardInterrupt)):
        write_folder(tmp_path, {"a": "new", "deep/er/b": "new", "c": "new"}, force=True)
    assert contents(tmp_path) == {"a": "old"}
