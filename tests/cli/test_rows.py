"""Bytes as text, and a spreadsheet's rows read and written."""

import io

import pytest

from ginrummy import GinRummyError
from ginrummy.errors import printable
from ginrummy.tables.rows import read_table
from ginrummy_app.cli.csv_output import write_csv
from ginrummy_app.cli.text import file_lines, file_text

WESTERN = ["", "é", "é,17;0\n", "Zoë;O’Neil\n17;0\n", "ÉÈ,7–8–9h\xa0kc kd ks\n" * 200, "\x1b[2J,dame de cœur €\n"]
OTHERS = ["♠A56♥789♦KQ♣23\n" * 200, "Иван,7h8h9h10hkckdksas2c5c\n", "北,🂡🂢🂣 ７Ｈ 7♥️\n", "# coding: cp1252\n♥"]


def decode(contents, encoding=None):
    return file_text(io.BytesIO(contents), encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_read_as_it_was_saved(encoding):
    for text in WESTERN + OTHERS[:-1]:
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("names", "encoding"),
    [("Łukasz,Małgorzata", "cp1250"), ("Иван,Наталья", "cp1251"), ("Jürgen,Zoë", "cp1252"), ("Ann,Zoë", "utf-16-le")],
)
def test_a_code_page_is_told_from_the_names(names, encoding):
    text = f"Hand,{names}\n1,17,\n2,,38\n"
    assert decode(text.encode(encoding)) == text


def test_a_named_encoding_is_obeyed_or_refused():
    assert decode("Niño".encode("cp850"), "cp850") == "Niño"
    with pytest.raises(GinRummyError, match="--encoding"):
        decode("Niño".encode("cp850"), "utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_is_never_cut_within_a_character(monkeypatch, encoding):
    monkeypatch.setattr("ginrummy_app.cli.text._SAMPLE", 5)
    saved = "\ufeff北東\n♠♥♦♣ Zoë\r\n".encode(encoding)
    assert list(file_lines(io.BytesIO(saved), None)) == ["北東\n", "♠♥♦♣ Zoë\n"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Friday, late\nNorth;South\n17;\n\n", {1: ["Friday, late"], 2: ["North", "South"], 3: ["17", ""]}),
        ("North, East\tSouth\r1,000\t -", {1: ["North, East", "South"], 2: ["1,000", "-"]}),
        ("sep=:\na,b:c", {2: ["a,b", "c"]}),
        ("|a|b|\n|---|--:|\n|-|-|", {1: ["", "a", "b", ""], 3: ["", "-", "-", ""]}),
        ('1,"two,\nlines"\n2,x', {1: ["1", "two,\nlines"], 3: ["2", "x"]}),
        ('1,",5\n2,",6\n3,"\n4,"', {1: ["1", '"', "5"], 2: ["2", '"', "6"], 3: ["3", '"'], 4: ["4", '"']}),
    ],
    ids=["a title", "tabs", "sep", "markdown", "a cell of two lines", "ditto marks"],
)
def test_rows_have_their_lines_and_cells(text, rows):
    assert dict(read_table(text, 9)) == rows


@pytest.mark.parametrize(
    ("name", "written"),
    [("=1+1", "'=1+1"), ("a;=1+1", "a;'=1+1"), ("a; \u200b@b;-c", "a;' \u200b@b;'-c"), ("a-b;c", "a-b;c")],
)
def test_a_name_is_never_written_as_a_formula(capsys, name, written):
    write_csv([[name, -5]])
    assert capsys.readouterr().out[1:] == f"{printable(written)},-5\n"
