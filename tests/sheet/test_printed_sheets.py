import csv
import html
import json
import re

import pytest
from click.testing import CliRunner

from ginrummy_app.cli import main
from tests.sheet.sheets import PARTNERS, THREE, TWO, tables, won


def printed(command, request, *flags):
    result = CliRunner().invoke(main, [command, "--file", "-", *flags], input=json.dumps(request))
    assert result.exit_code == 0, result.output
    return result.stdout.splitlines()


def cells(command, request):
    first, *rest = printed(command, request, "--csv")
    assert first[0] == "\ufeff"  # Excel needs it for accents.
    rows = list(csv.reader([first[1:], *rest]))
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
    assert rows[2][:9] == ["North", "1", "0", "0", "0", "0", "-110", "-5.50", "2"]
    assert ["North", "South", "110", "5.50"] in [row[:4] for row in rows]
    evening["stakes"] = {"per_point": "0.1"}
    assert "North  South            110   11.00" in printed("match", evening)


def test_the_page_of_a_match_stands_alone_and_keeps_names_as_text():
    name = '<b onclick="x">&'
    sheets = [{"players": [name, "South"], "final_scores": [110, 20], "date": f"2026-01-0{day}"} for day in (1, 2)]
    page = "\n".join(printed("match", {"sheets": sheets}, "--html"))
    assert name not in page
    assert re.findall(r"src=|href=|<script", page) == []
    assert [text for text in (html.escape(name[:2]), "2–0", "0–2", "2026-01-02", "+180") if text not in page] == []
    assert 'points="0.0,50.0 150.0,25.0 300.0,0.0"' in page


@pytest.mark.parametrize("command", ["game", "match"])
@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "＝1", '=",\n=1'], ids=ascii)
def test_a_name_stays_text_in_a_spreadsheet(command, name):
    sheet = {"players": [name, "South"], "rounds": [won(name, 110)]}
    found = [cell for row in cells(command, sheet if command == "game" else {"sheets": [sheet]}) for cell in row]
    named = [cell for cell in found if name.strip()[:2] in cell and not re.fullmatch("-[0-9]+", cell)]
    assert len(named) >= 4
    assert all(cell.startswith("'") and cell.isprintable() for cell in named)
