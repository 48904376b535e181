import json
import os
import pty
import select
import subprocess
import tracemalloc
from contextlib import redirect_stdout

import pytest

from ginrummy_app.cli import main
from tests.cli.running import run
from tests.samples import DEFENDER, KNOCKER
from tests.servers import GIN_RUMMY

ROW = KNOCKER.replace(" ", ",")
CARDS = ",".join(f"Card {number}" for number in range(1, 11))


@pytest.fixture
def each(tmp_path):
    """The answers, and the numbers of the lines that were refused."""

    def answer(contents, *flags, encoding="utf-8"):
        (tmp_path / "hands").write_bytes(contents.encode(encoding))
        result = run("analyze", "--each", str(tmp_path / "hands"), "--json", *flags)
        refused = [int(line.split(":")[0].removeprefix("Line ")) for line in result.stderr.splitlines()]
        assert result.exit_code == bool(refused)
        return [json.loads(line) for line in result.stdout.splitlines()], refused

    return answer


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_line_is_reported_by_its_number_and_the_rest_go_on(each, encoding):
    lines = [KNOCKER.replace("H", "♥"), "7H 8H", "", "x" * 50_000, json.dumps({"hand": f"{KNOCKER} 6H"}), DEFENDER]
    answers, refused = each("\r\n".join(lines), encoding=encoding)
    assert [(answer["line"], answer["deadwood"]) for answer in answers] == [(1, 8), (5, 3), (6, 47)]
    assert refused == [2, 4]


SHEETS = {
    "no header": (f"{ROW}\n,,,,\n", {"line": 1}),
    "a card a column": (f"Player,{CARDS}\nAH,{ROW}", {"line": 2, "player": "AH"}),
    "a lone heading": (f"Player\nAH,{ROW}", {"player": "AH"}),
    "blank headings": (f"Player,,,,,,,,,,\nAH,{ROW}", {"player": "AH"}),
    "one heading over ten columns": (f"Player,Hand,,,,,,,,,,Notes\nAH,{ROW},6H", {"player": "AH"}),
    "a hand that runs past its heading": (f"Player,Hand\nAH,{ROW}", {"player": "AH"}),
    "a column with no heading": (f"Hand,,Player\n{KNOCKER},6H,AH", {"player": "AH"}),
    "a last column with no heading": (f"Player,Hand\nAH,{KNOCKER},6H", {"player": "AH"}),
    "no heading after ten columns": (f"{CARDS},\n{ROW},6H", {"line": 2}),
    "a title that could be a header": (f"My cards\nHand,Note\n{KNOCKER},6H", {"line": 3}),
    "the hand in quotes": (f'ID,Hand,Best discard\n007,"{ROW}",6H', {"id": "007"}),
    "a cell of two lines": (f'"Hand\nID",Note,Hand\n1,"say ""gin""\n6H",{KNOCKER}', {"line": 3, "id": "1"}),
    "an unknown heading for the hand": (f"Player,Main,Next\nAH,{KNOCKER},6H", {"player": "AH"}),
    "a code fence": (f"```csv\nid,hand\n1,{KNOCKER}\n```", {"id": "1"}),
    "semicolons": (f"Name;Cards\nNorth, East;{ROW}", {"player": "North, East"}),
    "tabs": (f"hand\tplayer\n{ROW}\tAH", {"player": "AH"}),
    "bars": (f"| # | Hand |\n|---|:--|\n| 4 | {KNOCKER} |", {"id": "4"}),
    "sep": (f"sep=:\nid:hand\n1:{KNOCKER}", {"line": 3, "id": "1"}),
    "sep and no header": (f"sep=,\n{ROW}", {"line": 2}),
    "titles": (f"Hands as of May,,\nPlayer,North\nRound 2\n,,\n\nid,hand\n,\n3,{KNOCKER}", {"line": 8, "id": "3"}),
    "headings that are cards": (f"ts,{CARDS.replace('Card ', 'C')}\n6h,{ROW}", {"line": 2}),
    "hand is the number": (f"Hand,{CARDS},Card 11\n2,{ROW},", {"id": "2"}),
    "another language": (f"Spieler,{CARDS.replace('Card', 'Karte')}\nAH,{ROW}", {"line": 2}),
    "an index with no heading": (f",{','.join('0123456789')}\n0,{ROW}", {"line": 2}),
    "a suit a column": ("Spades,Hearts,Diamonds,Clubs\nA K,789T,K,2 5 K", {"line": 2}),
    "a plain line among the rows": (f"id,hand\n{KNOCKER}", {"line": 2}),
    "cards under one heading": (f"Hand\n{ROW}", {"line": 2}),
    "json with other keys": (
        json.dumps({"id": 7, "Player": "AH", "cards": KNOCKER, "n": "6H"}),
        {"id": 7, "player": "AH"},
    ),
    "json under a header": (f"id,hand\n{json.dumps({'hand': KNOCKER, 'cards': 10})}", {"line": 2}),
    "json list": (json.dumps(KNOCKER.split()), {"line": 1}),
    "json melds": (json.dumps([KNOCKER.split()[:2], KNOCKER.split()[2:]]), {"line": 1}),
    "json pairs": (json.dumps([[card[:-1], card[-1]] for card in KNOCKER.split()]), {"line": 1}),
}


@pytest.mark.parametrize(("contents", "carried"), SHEETS.values(), ids=SHEETS)
def test_a_spreadsheet_gives_its_hand(each, contents, carried):
    (answer,), refused = each(contents)
    assert (set(answer["hand"]), answer["deadwood"], refused) == (set(KNOCKER.split()), 8, [])
    assert answer.items() >= carried.items()


def test_a_rows_own_fields_replace_the_arguments(each):
    rows = [f"{KNOCKER},4d,,", f"{KNOCKER},,,", f"{KNOCKER},,,straight", f"{KNOCKER} QD,,QD,"]
    sheet = "\n".join(["Hand,Up card,Taken,Rules", *rows, json.dumps({"hand": KNOCKER, "upcard": "3d"})])
    answers, refused = each(sheet, "--rules", "oklahoma", "--first-upcard", "9d")
    assert [answer["knock_limit"] for answer in answers] == [4, 9, 0, 9, 3]
    assert (answers[3]["discard"], refused) == ("5C", [])


def test_eleven_plain_cards_under_a_header_are_still_a_hand(each):
    assert each(f"id,hand\n{KNOCKER} 6H")[0][0]["deadwood"] == 3


def test_files_that_were_joined_keep_their_own_headers(each):
    answers, refused = each(f"id,hand\n1,{KNOCKER}\nid,hand\n2,{KNOCKER}\nhand;id\n{KNOCKER};3")
    assert ([answer["id"] for answer in answers], refused) == (["1", "2", "3"], [])


SLIPS = {
    "nonsense with no header after it": ("nonsense", 1),
    "a bad hand above a header": ("7H 8H 9H zz\nHand,Note", 1),
    "a bad hand beside a heading's word": ("Player,7H,8H,9H,zz", 1),
    "commas outside quotes": (f"Player,Hand,Notes\nAH,{ROW}", 2),
    "a player that may be a card": (f"Player\nAH {KNOCKER}", 2),
    "an opponent that may be a card": (f"Player,Opponent,,,,,,,,,,\nJB,AH,{ROW}", 2),
    "a winner after commas outside quotes": (f"Hand,Winner\n{ROW},AH", 2),
    "a suit missing from a column": (f"{CARDS}\n7,8,9 of hearts,10H,KC,KD,KS,AS,2C,5C", 2),
    "a number before a hand by suit": ("6\tA K ♠ 7 8 9 10 ♥ K ♦ 2 5 K ♣", 1),
    "nine cards beside a column with no heading": (f"id,hand,\n1,{KNOCKER[3:]},7H", 2),
    "an empty hand": ("id,hand\n1,", 2),
    "a stray quote": ('id,hand\n1,"7H 8H', 2),
    "a misspelt key": (json.dumps({"hand": f"{KNOCKER} 6H", "takn": "6H"}), 1),
    "unknown rules": (json.dumps({"hand": KNOCKER, "rules": "texas"}), 1),
}


@pytest.mark.parametrize(("contents", "line"), SLIPS.values(), ids=SLIPS)
def test_a_slip_is_refused_and_spoils_no_other_line(each, contents, line):
    answers, refused = each(f"{contents}\n{KNOCKER}\n")
    assert ([answer["deadwood"] for answer in answers], refused) == ([8], [line])


def test_a_name_saved_by_windows_is_kept(each):
    assert each(f"Player;Hand\r\nZoë;{KNOCKER}", encoding="cp1252")[0][0]["player"] == "Zoë"


def test_labels_are_shown_as_text(tmp_path):
    (tmp_path / "hands").write_text(f"id,player,hand\n7,\x1b[2J,{KNOCKER}\n8,\x1b[2J,zz")
    result = run("analyze", "--each", str(tmp_path / "hands"), "--encoding", "ascii")
    assert result.stdout.startswith("2: [7, \\x1b[2J] deadwood 8")
    assert result.stderr.startswith('Line 3: [8, \\x1b[2J] /hand: "zz"')


TWO_HANDS = f"move,bot_hands,human_hands\nKD,{KNOCKER},{DEFENDER}\nKD,{KNOCKER},{DEFENDER}"


@pytest.mark.parametrize(
    ("contents", "flags"),
    [
        (TWO_HANDS, []),
        (TWO_HANDS.replace("move", "Player"), []),
        (f"Joueur;Main\nAH;{KNOCKER}\nAH;{KNOCKER}", []),
        (TWO_HANDS, ["--column", "bots"]),
    ],
    ids=["two hands", "beside a known heading", "another language", "no such column"],
)
def test_a_file_whose_hands_cannot_be_found_is_refused_once(contents, flags):
    result = run("analyze", "--each", "-", *flags, stdin=contents)
    assert (result.exit_code, result.stdout, result.stderr.count("\n"), "--column" in result.stderr) == (1, "", 1, True)


def test_the_hands_column_may_be_named(each):
    keyed = json.dumps({"hand": KNOCKER, "Human hands": DEFENDER})
    answers, refused = each(f"Friday\n{TWO_HANDS}\n{keyed}\n{json.dumps({'hand': KNOCKER})}", "--column", "human_hands")
    assert ([answer["deadwood"] for answer in answers], refused) == ([47, 47, 47], [6])
    assert "player" not in each(f"Name,Hand\n{DEFENDER},{KNOCKER}", "--column", "name")[0][0]


@pytest.mark.parametrize(
    ("contents", "answered", "refused"),
    [
        (f'Player,Hand,Note\nN,{KNOCKER},"\nS,{KNOCKER},"\nE,{KNOCKER},', [2, 3, 4], []),
        (f'Player,Note,Hand\nN,",{KNOCKER}\nS,,{KNOCKER}\nE,",{KNOCKER}', [2, 3, 4], []),
        (f'Hand,Note\n{KNOCKER},"close\n{KNOCKER},\n{KNOCKER},by 1"', [2, 3, 4], []),
        (f'Hand,Note\n{KNOCKER},"close, and\nslow, too"\n{KNOCKER},', [2, 4], []),
        (f'Hand,Rules\n{KNOCKER},straight\n{KNOCKER},"', [2], [3]),
        (f"Player,Hand\nN,Cards\nMy hand,\nS,{KNOCKER}\nE,Cards\nW,{KNOCKER}", [4, 6], [2, 3, 5]),
        (
            "Note,Spades,Hearts,Diamonds,Clubs\nx,AK,789T,K,25K\nMy hand,AK,789T,K,25K\nCards,AK,789T,K,25K",
            [2, 3, 4],
            [],
        ),
        (f"My hand ({KNOCKER})\n{KNOCKER}\nCards\n{KNOCKER}", [2, 4], [1, 3]),
        (f"Hand\nzz\nCards\n{KNOCKER}", [4], [2, 3]),
        (f"id,hand\n1,{KNOCKER}\nhand,note\n{KNOCKER},6H", [2, 4], []),
        (f"Knock limit,5\n{KNOCKER}", [2], [1]),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_every_row_is_answered_or_reported(each, contents, answered, refused):
    answers, reported = each(contents)
    assert ([answer["line"] for answer in answers], reported) == (answered, refused)


def test_a_rows_own_rule_is_applied_or_refused(each):
    rows = [f"{KNOCKER},{cells}" for cells in ("straight,", ",5", "modern,7", ",", ",few")]
    keyed = [json.dumps({"hand": KNOCKER, key: 3}) for key in ("knock_limit", "knockLimit", "knock_limt")]
    answers, refused = each("\n".join(["Hand,Rule,Knock limit", *rows, *keyed]), "--rule", "ace_value=2")
    assert ([answer["knock_limit"] for answer in answers], refused) == ([0, 5, 7, 10, 3, 3], [6, 9])
    assert answers[1]["deadwood"] == 9
    assert each(f"Hand,House rules\n{KNOCKER},straight")[0][0]["knock_limit"] == 0


@pytest.mark.parametrize("connect", [os.pipe, lambda: pty.openpty()[::-1]], ids=["piped", "typed"])
def test_a_line_is_answered_before_the_next_arrives(connect):
    theirs, ours = connect()
    with subprocess.Popen([GIN_RUMMY, "analyze", "--each", "-"], stdin=theirs, stdout=subprocess.PIPE) as process:
        os.write(ours, f"{KNOCKER}\n".encode())
        answered = select.select([process.stdout], [], [], 60)[0] and process.stdout.readline()
        process.kill()
    os.close(ours)
    os.close(theirs)
    assert answered.startswith(b"1: deadwood 8")


def test_a_workbook_is_refused_once(tmp_path):
    (tmp_path / "hands.xlsx").write_bytes(b"PK\x03\x04" + b"\xff\n" * 100)
    result = run("analyze", "--each", str(tmp_path / "hands.xlsx"))
    assert (result.exit_code, result.stderr.count("\n"), "as CSV" in result.stderr) == (1, 1, True)


def test_more_lines_take_no_more_memory(tmp_path, monkeypatch):
    monkeypatch.setattr("ginrummy_app.cli.text._SAMPLE", 10_000)

    def peak(count):
        file = tmp_path / "hands.csv"
        file.write_text("note,hand\n" + f"{'x' * 2000},{KNOCKER}\n" * count)
        tracemalloc.start()
        with (tmp_path / "out").open("w") as out, redirect_stdout(out), pytest.raises(SystemExit):
            main(["analyze", "--each", str(file)])
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert len((tmp_path / "out").read_text().splitlines()) == count
        return most

    assert peak(10) + 100_000 > peak(110)  # The lines alone would take 200,000 more.


@pytest.mark.parametrize(
    ("heading", "cell", "field", "value"),
    [
        ("Limit", "5", "knock_limit", 5),
        ("Variant", "straight", "knock_limit", 0),
        ("Game", "Straight", "knock_limit", 0),
        ("Game", "7", "id", "7"),
        ("Picked up", "QD", "discard", "5C"),
    ],
)
def test_a_column_that_bears_on_the_answer_is_applied(each, heading, cell, field, value):
    answers, _ = each(f"# Friday, late\nHand,{heading}\n{KNOCKER} QD,{cell}\n#{KNOCKER}")
    keyed, _ = each(json.dumps({"hand": f"{KNOCKER} QD", heading.lower(): cell}))
    assert [answer[field] for answer in answers + keyed] == [value, value]


@pytest.mark.parametrize(("heading", "cell"), [("Knock limt", "5"), ("Table", "Oklahoma"), ("Drew", "QD")])
def test_one_that_may_is_refused_until_it_is_ignored(each, heading, cell):
    for contents in (f"Hand,{heading}\n{KNOCKER} QD,{cell}", json.dumps({"hand": f"{KNOCKER} QD", heading: cell})):
        result = run("analyze", "--each", "-", stdin=contents)
        assert (result.exit_code, result.stdout, "--ignore" in result.stderr) == (1, "", True)
        assert each(contents, "--ignore", heading)[0][0]["discard"] == "QD"
