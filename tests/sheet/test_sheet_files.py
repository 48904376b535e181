"""`gin-rummy game --file` on a sheet with a column for each player."""

import json

import pytest

from tests.cli.running import run

SHEETS = {
    "plain": "North,South\n17,0\n0,38\n40,0\n",
    "a title, numbers, dashes and a total": "Friday night\nHand;North;South\n1;17;\n2;-;38\n3;;\n4;40;0\nTotal;57;38\n",
    "titles of several cells": "Gin night,Friday,\nDate,3 May 2024,\n,,\n#,North,South\n1.,17,\u2013\n2.,,38\n3.,40,\n",
    "an index with no heading": ",North,South\n0,17.0,\n1,,38.0\n2,40.0,\nTOTAL:,57,38\n",
    "decimal commas": "sep=;\nRound;North;South\n1;17,00;0,00\n2;0,00;38,00\n3;40,00;0,00\n",
    "notes": "Date,North,South,Notes,\n3 May,17,,close,\n,,38,,sorry\n,40,,,\n",
    "short rows and repeated headings": "North\tSouth\n17\n\t38\nNorth\tSouth\n40\n\t\n",
    "numbered deals": "No.,North,South,Deal #\n1,17,,1\n2,,38,2\n3,40,,3\n",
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
    contents = "Zoë,José,East\r\n,,9\r\n5,,\r\n".encode(encoding)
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
        ("North,South\n17,0\n0,3B\n", [], 'Line 3: "3B", under "South"'),
        ("North,South\n17,-17\n", [], '"-17"'),
        ("North,South\n17,,5\n", [], "no player's name"),
        (",North,South\n17,,\n,38,\n40,,\n", [], "no player's name"),
        ("Round,North,South\n1,17,\nBonus,25,\n", [], '"Bonus" is neither'),
        ("A,B,C,D\n1,,,\n", [], "two or three players"),
        ("17,0\n0,38\n", [], "no row names the players"),
        ('{"players": ["A", "B"], "rounds": []}', ["--running"], "--running is for a CSV"),
    ],
)
def test_a_doubtful_sheet_is_refused_with_the_cause(text, flags, words):
    result = run("game", "--file", "-", *flags, stdin=text)
    assert (bool(result.exit_code), result.stdout, words in result.stderr) == (True, "", True), result.stderr
