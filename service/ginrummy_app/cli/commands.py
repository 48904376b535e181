"""What each operation's command takes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import click

from ginrummy.advisor.request import AdviceRequest
from ginrummy.declaring import shapes_of
from ginrummy_app.cli import arguments
from ginrummy_app.cli.arguments import input_file, on_off_flag, option, repeated
from ginrummy_app.cli.call import Call, answer_request
from ginrummy_app.cli.hands.each import analyze_one_or_each, answer_one_request
from ginrummy_app.cli.rounds import answer_rounds
from ginrummy_app.cli.sheets import answer_spreadsheet, total_file
from ginrummy_app.cli.terminal_game import play_here_or_answer
from ginrummy_app.operations.samples import DEFENDER, KNOCKER


class Command(NamedTuple):
    fields: Sequence[str] = ()  # Each has a flag of its own name.
    others: Sequence[click.Parameter] = ()  # One that is named for a field fills it.
    examples: Sequence[str] = ()
    run: Callable[[Call], None] = answer_request
    about: str = ""


_KNOCKER, _DEFENDER = " ".join(KNOCKER).lower(), " ".join(DEFENDER).lower()
_BOTH = f'--knocker "{_KNOCKER}" --defender "{_DEFENDER}"'
_ELEVEN = "2c 3c 4c 7d 7h 7s qs js qh 9d as"
_ROUND = ["knocker", "defender", "first_upcard"]
_SCORES = ["dealer_score", "non_dealer_score"]
_CSV = on_off_flag("--csv", "Print the tables for a spreadsheet.")
_IGNORE = repeated("--ignore", "HEADING", "A column to set aside.", "ignored")
_TABLE = [
    click.Option(["--running", "is_running"], is_flag=True, help="A spreadsheet's figures are running totals."),
    repeated("--player", "HEADING", "A heading that is a person.", "people"),
    _IGNORE,
    option("--dates", "dmy|mdy", "Whether the day or the month comes first.", "order"),
]
_SHEETS = "--file may also be a spreadsheet, saved as text or as .xlsx."
_LOGS = "--file may also be an EAAI challenge log, or an OpenSpiel history, playthrough or Kaggle replay."

COMMANDS = {
    "analyze": Command(
        ["hand", "first_upcard", "taken"],
        [
            input_file("--each", "Analyze a file of hands: lines, CSV or JSON Lines;"),
            option("--column", "NAME", "With --each: the heading, or the JSON key, of the hands."),
            _IGNORE,
        ],
        [_KNOCKER, f"{_KNOCKER} 6h --taken 6h --rule knock_limit=5", "--each hands.txt --json"],
        run=analyze_one_or_each,
    ),
    "batch": Command(run=answer_one_request),
    "layoffs": Command(
        ["hand"],
        [repeated("--meld", "CARDS", "One of the knocker's melds.", "melds")],
        [f'{_DEFENDER} --meld "7h 8h 9h 10h" --meld "kc kd ks"'],
    ),
    "draws": Command(
        ["hand", "top_discard", "seen", "first_upcard"], examples=[f'{_KNOCKER} --top-discard 6h --seen "jh 3c"']
    ),
    "score": Command(_ROUND, examples=[_BOTH, "--knocker 9 --defender 5 --rules classic"]),
    "dispute": Command(
        [*_ROUND, "knocker_name", "defender_name"],
        [repeated("--claim", "[SIDE:]POINTS", "What somebody says, such as 29 or defender:29.", "claims")],
        [f"{_BOTH} --claim 23", "--knocker 9 --defender 5 --claim knocker:29 --claim defender:29"],
    ),
    "game": Command([], [*_TABLE, _CSV], ["--file sheet.csv", "--file sheet.json --csv"], total_file, _SHEETS),
    "match": Command(
        [],
        [*_TABLE, _CSV, on_off_flag("--html", "Print one page, to print or pin up.")],
        ["--file club.csv --html", "--file evening.json --csv"],
        run=total_file,
        about=_SHEETS,
    ),
    "spreadsheet": Command([], _TABLE, ["--file club.csv"], answer_spreadsheet, _SHEETS),
    "advice": Command(
        [name for name in shapes_of(AdviceRequest) if name not in ("rules", "compare")],
        [option("--compare", '"ACTION [CARD]"', "Grade the move that you had in mind.", read=arguments.compared_move)],
        [
            _ELEVEN,
            f'{_ELEVEN} --compare "discard qs"',
            '2c 3c 4c 7d 7h 7s qs js qh 9d --discard-pile "kh 8d" --my-score 88 --opponent-score 61',
        ],
    ),
    "deal": Command(["seed"], examples=["--seed 1"]),
    "replay": Command(["seed", "shown"], run=answer_rounds, about=_LOGS),
    "play": Command(
        ["seed", *_SCORES],
        [
            repeated("--move", '"PLAYER ACTION [CARD]"', "Each move so far.", "moves", arguments.seated_move),
            option("--computer", "PLAYER[:LEVEL]", "The computer's seat and level.", read=arguments.seated_computer),
        ],
        ['--seed 1 --computer dealer:club --move "non_dealer draw" --move "non_dealer discard 10c"'],
        run=play_here_or_answer,
        about="At a terminal, with no arguments but rules, it starts a game against the computer.",
    ),
    "play_game": Command(
        ["seed"],
        [
            repeated("--player", "NAME", "A player's name.", "players"),
            option("--first-dealer", "NAME", "Who deals first.", "first_dealer_name"),
            option("--computer", "NAME[:LEVEL]", "The computer's player and level.", read=arguments.named_computer),
            option("--move", '"NAME: ACTION [CARD]"', 'The move to make, or "deal".', read=arguments.named_move),
        ],
        ['--player North --player South --computer North:club --seed 1 --move "South: draw"'],
    ),
    "review": Command(
        ["seed", "shown", *_SCORES, "round", "name"], examples=["--file record.json"], run=answer_rounds, about=_LOGS
    ),
    "cards": Command(["cards"], examples=["789h kshc ace of spades", '"S: A56 H: 789 D: KQ C: 23"']),
}
