"""Bytes as text, and a spreadsheet's rows read and written."""

import io

import pytest

from ginrummy import GinRummyError
from ginrummy.errors import printable
from ginrummy_app.cli.rows import read_rows
from ginrummy_app.cli.spreadsheet import write_csv
from ginrummy_app.cli.text import decode, read_lines

WESTERN = ["", "é", "é,17;0\n", "Zoë;O’Neil\n17;0\n", "ÉÈ,7–8–9h\xa0kc kd ks\n" * 200, "\x1b[2J,dame de cœur €\n"]
OTHERS = ["♠A56♥789♦KQ♣23\n" * 200, "Иван,7h8h9h10hkckdksas2c5c\n", "北,🂡🂢🂣 ７Ｈ 7♥️\n", "# coding: cp1252\n♥"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_is_read_as_it_was_saved(encoding):
    for text in WESTERN if encoding == "cp1252" else WESTERN + OTHERS:
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_is_read_or_named(encoding):
    for text in ("7♥ 8♥ 9♥\n", "O’Neil,Иван\n17,–\n"):
        assert decode(text.encode(encoding)) == text
    with pytest.raises(GinRummyError, match="UTF-16"):
        decode("♠A56♥789♦KQ♣23\n".encode(encoding))


def test_a_name_in_another_code_page_spoils_only_itself():
    assert decode("Jürgen,7h 8h".encode("cp850")).endswith("rgen,7h 8h")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_is_never_cut_within_a_character(encoding):
    saved = "\ufeff北東\n♠♥♦♣ Zoë\r\n".encode(encoding)
    assert list(read_lines(io.BytesIO(saved))) == ["北東\n", "♠♥♦♣ Zoë\n"]


def test_files_of_two_encodings_may_be_joined():
    assert list(read_lines(io.BytesIO("7♥\n".encode() + "Zoë\n".encode("cp1252")))) == ["7♥\n", "Zoë\n"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Friday, late\nNorth;South\n17;\n\n", {1: ["Friday, late"], 2: ["North", "South"], 3: ["17", ""], 4: []}),
        ("North, East\tSouth\r1,000\t -", {1: ["North, East", "South"], 2: ["1,000", "-"]}),
        ("sep=:\na,b:c", {2: ["a,b", "c"]}),
        ("|a|b|\n|---|--:|\n|-|-|", {1: ["", "a", "b", ""], 3: ["", "-", "-", ""]}),
        ('1,"two,\nlines"\n2,x', {1: ["1", "two,\nlines"], 3: ["2", "x"]}),
        ('1,",5\n2,",6\n3,"\n4,"', {1: ["1", '"', "5"], 2: ["2", '"', "6"], 3: ["3", '"'], 4: ["4", '"']}),
    ],
    ids=["a title", "tabs", "sep", "markdown", "a cell of two lines", "ditto marks"],
)
def test_rows_have_their_lines_and_cells(text, rows):
    assert dict(read_rows(text.encode())) == rows


def test_a_workbook_is_refused():
    with pytest.raises(GinRummyError, match="as CSV"):
        read_rows(b"PK\x03\x04\xff")


@pytest.mark.parametrize(
    ("name", "written"),
    [("=1+1", "'=1+1"), ("a;=1+1", "a;'=1+1"), ("a; \u200b@b;-c", "a;' \u200b@b;'-c"), ("a-b;c", "a-b;c")],
)
def test_a_name_is_never_written_as_a_formula(capsys, name, written):
    write_csv([[name, -5]])
    assert capsys.readouterr().out == f"{printable(written)},-5\n"
