import csv
import json

import pytest
from click.testing import CliRunner

from ginrummy_app.cli import main
from tests.sheet.sheets import PARTNERS, THREE, TWO, tables, won


def printed(command, request, *flags):
    result = CliRunner().invoke(main, [command, "--file", "-", *flags], input=json.dumps(request))
    assert result.exit_code == 0, result.output
    return result.stdout.splitlines()


def cells(command, request):
    rows = list(csv.reader(printed(command, request, "--csv")))
    assert len(set(map(len, rows))) == 1
    return rows


def test_a_three_handed_sheet_shows_its_seats_totals_and_debts():
    assert printed("game", {"players": THREE, "rounds": [won("South", 9), won("East", 104)]})[:13] == [
        "Round  Dealer  Sits out  Outcome  Winner  Points  North  South  East",
        "    1  North   East      knock    South        9      0      9     0",
        "    2  East    North     knock    East       104      0      9   104",
        "",
        "Name   Points  Boxes  Box bonus  Game bonus  Shutout bonus  Total",
        "North       0      0          0           0              0      0",
        "South       9      1          0           0              0      9",
        "East      104      1          0           0              0    104",
        "",
        "From   To     Points owed",
        "North  South            9",
        "North  East           104",
        "South  East            95",
    ]


def test_the_spreadsheet_has_each_table_and_each_hollywood_game():
    sheet = {"teams": PARTNERS, "rounds": [tables(won("North", 7), won("West", 13))], "rules": "hollywood"}
    assert [",".join(row) for row in cells("game", sheet)[:4]] == [
        "Round,Table,Dealer,Sits out,Outcome,Winner,Points,We 1,They 1,We 2,They 2,We 3,They 3",
        "1,1,,,knock,We,7,,,,,,",
        "1,2,,,knock,They,13,,,,,,",
        "1,,We,,net,They,6,0,6,0,0,0,0",
    ]


def test_a_match_shows_its_payments_and_keeps_a_loss_a_number():
    sheets = [{"players": TWO, "rounds": [won("South", 110)]}, {"players": TWO, "rounds": []}]
    evening = {"sheets": sheets, "stakes": {"per_point": "0.05"}}
    rows = cells("match", evening)
    assert rows[1] == ["North", "1", "0", "0", "0", "0", "-110", "-5.50"]
    assert rows[-1][:4] == ["North", "South", "110", "5.50"]
    assert {"North  South            110    5.50", "Unfinished sheet"} <= set(printed("match", evening))


@pytest.mark.parametrize("command", ["game", "match"])
@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "＝1", '=",\n=1'], ids=ascii)
def test_a_name_stays_text_in_a_spreadsheet(command, name):
    sheet = {"players": [name, "South"], "rounds": [won(name, 110)]}
    found = [cell for row in cells(command, sheet if command == "game" else {"sheets": [sheet]}) for cell in row]
    named = [cell for cell in found if name.strip()[:2] in cell and cell != "-110"]
    assert len(named) >= 4
    assert all(cell.startswith("'") and cell.isprintable() for cell in named)
