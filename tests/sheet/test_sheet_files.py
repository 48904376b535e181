"""`gin-rummy game --file` on a sheet with a column for each player."""

import datetime
import io
import json
import re
import zipfile

import openpyxl
import pytest

from ginrummy import GinRummyError, spreadsheet
from tests.cli.running import run

SHEETS = {
    "plain": "North,South\n17,0\n0,38\n40,0\n",
    "a title, numbers, dashes and a total": "Friday night\nHand;North;South\n1;17;\n2;-;38\n3;;\n4;40;0\nTotal;57;38\n",
    "titles of several cells": "Gin night,Friday,\nDate,3 May 2024,\n,,\n#,North,South\n1.,17,\u2013\n2.,,38\n3.,40,\n",
    "an index with no heading": ",North,South\n0,17.0,\n1,,38.0\n2,40.0,\nTOTAL:,57,38\n",
    "decimal commas": "sep=;\nRound;North;South\n1;17,00;0,00\n2;0,00;38,00\n3;40,00;0,00\n",
    "notes": "Date,North,South,Notes,\n3 May,17,,close,\n,,38,,sorry\n,40,,,\n",
    "short rows": "North\tSouth\n17\n\t38\n40\n\t\n",
    "a page break": "#,North,South\n1,17\n2,,38\nCarried forward,17,38\n#,North,South\nBrought forward,17,38\n3,40\n",
    "totals at the top": "Hand,North,South\nTotal,57,38\n1,17,\n2,,38\n3,40,\n",
    "totals beside the points": "North,Total,South,Total\n17,17,,0\n,17,38,38\n40,57,,38\n",
    "totals alone": "North total,South total\n17,0\n17,38\n57,38\n",
    "initials": "Dealer,Winner,North,South\nN,N,17,\nS,s,,38\nN,North,40,\n",
    "a sum with no label": "North,South\n17,\n,38\n40,\n57,38\n",
    "a footer": "North,South\n17,\n,38\n40,\n\nPrinted on 3 May 2026\n",
    "dates that could be either, and change nothing": "Date,North,South\n01/02/26,17,\n,,38\n01/03/26,40,\n",
    "numbered deals": "No.,North,South,Deal #\n1,17,,1\n2,,38,2\n3,40,,3\n",
    "dates that have lost their format": "Date,North,South\n46090,17,\n46090,,38\n46091,40,\n",
    "rounds that are called games": "Game,North,South\n1,17,\n2,,38\n3,40,\n",
    "a remark": "Round,North,South\n1,17,\nSupper,,\n2,,38\n3,40,\n",
    "ruled lines": "Hand,North,South,Notes\n=====\n1,17,,total\n2,,38\n3,40,\n---,---,---\nTotal,57,38\n",
    "markdown": "| Hand | North | South |\n|---|---|---|\n| 1 | 17 | |\n| 2 | | 38 |\n| 3 | 40 | |\n",
}


def totalled(contents, *flags):
    result = run("game", "--file", "-", "--json", *flags, stdin=contents)
    assert result.exit_code == 0, result.stderr
    reply = json.loads(result.stdout)
    lines = [(line["name"], line["points"]) for line in reply["games"][0]["players"]]
    return lines, [warning["detail"] for warning in reply["warnings"]]


@pytest.mark.parametrize("text", SHEETS.values(), ids=SHEETS)
def test_a_sheet_as_people_save_it(text):
    assert totalled(text) == ([("North", 57), ("South", 38)], [])


@pytest.mark.parametrize("text", ["North,South\n17,0\n17,38\n57,38\n", "North,South\n17,\n-,38\n57,\n"])
def test_running_totals(text):
    assert totalled(text, "--running") == ([("North", 57), ("South", 38)], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_three_players_in_any_encoding(encoding):
    contents = "Zoë,José,East\r\n,0,9\r\n5,,\r\n".encode(encoding)
    assert totalled(contents) == ([("Zoë", 5), ("José", 0), ("East", 9)], [])


def test_a_slip_after_the_end_of_the_game_is_traced_from_the_last_total():
    _, warnings = totalled("Hand,We,They\n1,90,\n2,20,\nTotal,110,\n3,5,\nTotal,116,\n")
    assert "sum: 110 + 5 = 115" in warnings[-1]


def test_the_total_row_is_checked():
    text = "Hand,We,They\n1,17,\n2,,38\n3,40,\nTotal,67,38\n"
    _, [warning] = totalled(text)
    assert "67 for We written down, which should be 57" in warning
    assert "17 + 40 = 57" in warning
    assert "67 for We" in run("game", "--file", "-", "--csv", stdin=text).stdout


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        ("North,South\n17,0\n17,38\n", [], "add --running"),
        ("North,South\n17,0\n0,38\n", ["--running"], "falls from 17 to 0"),
        ("North,South\n17,0\n20,38\n", ["--running"], "Line 3"),
        ("North,South\n17,0\n0,3B\n", [], 'Line 3, column 2 ("South"): "3B"'),
        ("North,South\n17,-17\n", [], '"-17"'),
        ("North,South\n17,,5\n", [], "no player's name"),
        (",North,South\n17,,\n,38,\n40,,\n", [], "no player's name"),
        ("Round,North,South\n1,17,\nBonus,25,\n", [], 'Line 3, column 1 ("Round"): "Bonus" is not'),
        ("Notes,North,South\n,17,\nGame bonus,25,\n", [], "come from --rules"),
        ("North,South\n17,\n20,\n37,\n", [], "a round or a sum"),
        ("North,South,Boxes\n17,,1\n", [], "--ignore"),
        ("North,South,Weather\n17,,wet\n", [], "--player"),
        ("Hand,North,South\n1,17,\n3,9,\n2,,5\n4,,5\n", [], "Line 4: round 2 comes after round 3"),
        ("Hand,Dealer,North,South\n1,West,17,\n", [], 'the dealer "West"'),
        ("North,South\n17,\ngin 42,\n", [], "Line 3"),
        ("North,South\n17,\nNorth,South\n5,\n", [], "Line 4: a second game begins here"),
        ("Date,North,South\n01/02/26,17,\n02/01/26,,38\n", [], "--dates"),
        ("17,0\n0,38\nNorth,South\n", [], "no row of headings"),
        ("A,B,C,D\n1,,,\n", [], "--player"),
        ("Date,North,South\n13/01/26,17,\n01/14/26,,38\n", [], "the other way round from the others"),
        ("Date,North,South\n13/01/26,17,\n", ["--dates", "mdy"], "the other way round from --dates"),
        ("Date,North,South\n2026-01-13,17,\n2026-02-30,,38\n", [], '"2026-02-30" is not a date'),
        ("Winner,North,South\nNorth,17,\nNorth,,38\n", [], 'Line 3: the winner is "North", but the scores say "South"'),
        ("Loser,North,South\nSouth,17,\nSouth,,38\n", [], 'Line 3: the loser is "South", but the scores say'),
        ("Winner,Points\nA,17\nB,38\nC,4\n", ["--player", "A", "--player", "B"], "Line 4: this row names somebody"),
        ("North,South,North\n17,,\n,38,\n,,4\n", [], "another column says the same"),
        ("#,North,South\n1,17,\nBrought forward,71,0\n2,,38\n", [], "Line 3: what is brought forward here is not"),
        ("Game,Outcome,North,South\n1,knock,17,\n1,sunny,,38\n", [], '"sunny" is not an outcome'),
        ("17,0\n0,38\n", [], "no row of headings"),
        ('{"players": ["A", "B"], "rounds": []}', ["--running"], "are for a spreadsheet"),
    ],
)
def test_a_doubtful_sheet_is_refused_with_the_cause(text, flags, words):
    result = run("game", "--file", "-", *flags, stdin=text)
    assert (bool(result.exit_code), result.stdout, words in result.stderr) == (True, "", True), result.stderr


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("North,South\n110,54\n121,\n33,104\n", 'Line 3: "South" has no score'),
        ("Player 1,Player 2,Score 1,Score 2\nA,B,110,54\nA,C,121,\n", 'Line 3: "C" has no score'),
        ("Winner,Loser,Winner score,Loser score\nA,B,110,54\nB,A,121,\n", 'Line 3: "A" has no score'),
        ("A,B,C\n110,54,-\n9,30,121\n3,104,9\n", 'Line 2: "C" has a dash'),
        ("North,South\n1,0\n0,1\n1,0\n", "mark wins"),
        ("Player,Score\nA,110\nB,54\nA,20\nB,104\n", "a game's scores in one row"),
        ("Winner,Points\nA,56\nB,184\nB,12\nA,230\n", "a game's scores in one row"),
        ("North,South\n17,\n,38\n57,\n,60\n104,\n", "add --running"),
        ("North,South\n110,54\n130,158\n251,170\n260,290\n", "only rise"),
        ("North,South\n110,54\n20,104\n130,158\n120,4\n", "Line 4: this row is the sum"),
        ("Notes,North,South\n,110,54\n,102,104\nHighest,110,104\n", "no round or game"),
        ("North,South,Mins\n110,54,35\n20,104,125\n", '("Mins")'),
    ],
)
def test_figures_that_may_be_no_games_scores_are_refused(text, words):
    result = run("match", "--file", "-", stdin=text)
    assert (result.exit_code, words in result.stderr) == (1, True), result.stderr


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("North,South\n110,-\n0,104\n120,4\n", [(110, 0), (0, 104), (120, 4)]),
        ("A,B,C\n110,54,\n,130,21\n", [(110, 54), (130, 21)]),
        ("North,South\n110,54\n110,54\n3,104\n", [(110, 54), (110, 54), (3, 104)]),
        (
            "Date,A,B\n2026-01-02,110,54\n2026-01-03,20,104\nJanuary,130,158\n2026-02-03,120,4\n",
            [(110, 54), (20, 104), (120, 4)],
        ),
    ],
    ids=["shutouts", "one of three sits out", "the same score twice", "a month's sum"],
)
def test_a_row_for_each_game(text, scores):
    assert [sheet.final_scores for sheet in spreadsheet(text).sheets] == scores


def test_lines_keep_their_numbers_after_empty_rows():
    text = 'North,South,Notes\n17,,"two\n\nlines\n"\n' + ",,\n" * 65_000 + "3B,,\n"
    assert "Line 65006, column 1" in run("game", "--file", "-", stdin=text).stderr


def workbook(**worksheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def test_a_workbook_is_read_with_its_dates_and_says_which_worksheets():
    def year(number, *scores):
        return [["Date", "North", "South"], [datetime.date(number, 2, 1), *scores]]

    contents = workbook(New=year(2026, 110.0, 20), About=[["Our games"]], Old=year(2025, 30, 104))
    result = run("match", "--file", "-", "--json", stdin=contents)
    games = [(game["date"], game["winner_name"]) for game in json.loads(result.stdout)["games"]]
    assert games == [("2025-02-01", "South"), ("2026-02-01", "North")]
    assert 'Read the worksheets "New" and "Old". No scores were found in "About".' in result.stderr


def test_a_formula_gives_the_value_that_was_saved_for_it():
    """openpyxl saves none, so they are put in as Excel writes them: a number, a text and an empty text."""
    rows = [["Hand", '="North"', "South"], [1, "=10+7", '=""'], [2, None, 38], ["Total", "=SUM(B2:B3)", "=SUM(C2:C3)"]]
    saved = {"B1": "North", "B2": 17, "C2": "", "B4": 17, "C4": 38}

    def with_value(cell):
        value = saved[cell[1]]
        return f'<c r="{cell[1]}" t="{"str" if isinstance(value, str) else "n"}">{cell[2]}<v>{value}</v></c>'

    with zipfile.ZipFile(io.BytesIO(workbook(Game=rows))) as book, zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name in book.namelist():
            copy.writestr(name, re.sub(r'<c r="(\w+)">(<f>.*?</f>).*?</c>', with_value, book.read(name).decode()))
    assert totalled(file.getvalue()) == ([("North", 17), ("South", 38)], [])


def zipped(name, contents):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, contents)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (lambda: workbook(Games=[["North", "South"], ["=10+7", None]]), "no saved value for A2"),
        (lambda: zipped("xl/workbook.xml", bytes(70 << 20)), "over 64 MiB"),
        (lambda: zipped("notes.txt", "17"), "not an Excel workbook"),
        (lambda: b"SQLite format 3\0" + bytes(4000), "not text"),
        (lambda: "North,South\n" + "1,\n" * 30_001, "30,000 rows at most"),
    ],
    ids=["a formula never worked out", "a zip bomb", "another archive", "a database", "too long"],
)
def test_another_kind_of_file_is_refused_in_a_line(contents, words):
    result = run("match", "--file", "-", stdin=contents())
    assert (result.exit_code, result.stderr.count("\n"), words in result.stderr) == (1, 1, True), result.stderr


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Date,Ann,Bob\n2024-01-05,85,40\n2024-01-06,30,130", "Line 2: .* nobody has reached the target of 101"),
        ("Hand,Ann,Bob\nBrought forward,5230,4810\n1,20,", "Line 2: 5230 .* needs the rule target=0"),
    ],
)
def test_a_score_at_odds_with_the_target_is_refused_for_that(text, said):
    with pytest.raises(GinRummyError, match=said):
        spreadsheet(text)


@pytest.mark.parametrize(("heading", "first"), [("Hands", (105, 60)), ("No.", (20, 110))])
def test_a_count_of_each_games_hands_does_not_order_the_games(heading, first):
    read = spreadsheet(f"North,South,{heading}\n105,60,9\n30,110,8\n20,110,7")
    assert read.sheets[0].final_scores == first


def test_totals_beside_a_row_for_each_game_are_refused_with_the_way_on():
    text = "North,South,North total,South total\n105,60,105,60\n30,110,135,170"
    with pytest.raises(GinRummyError, match="totals aside with --ignore"):
        spreadsheet(text)
    assert len(spreadsheet(text, ignore=["North total", "South total"]).sheets) == 2
