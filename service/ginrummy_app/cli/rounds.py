"""`replay` and `review`: one round, the rounds of a game's record, or those of another program's log."""

import sys
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

import click

from ginrummy.checking import Check
from ginrummy.declaring import shapes_of
from ginrummy.errors import Fault, GinRummyError, printable, refusal, step_at
from ginrummy.hosting.record import GameRecord, check_record
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import read_rules
from ginrummy.values import whole_number
from ginrummy.words import amount
from ginrummy_app.cli.call import Call, complain
from ginrummy_app.cli.summary import GameSummary
from ginrummy_app.cli.terminal import in_a_line, show, write_json
from ginrummy_app.operations.operation import Reply
from ginrummy_app.strict_json import parse_json
from ginrummy_schemas.requests import load

if TYPE_CHECKING:
    from ginrummy.logs.read import LoggedRound

LARGEST_LOG = 32 * 1024 * 1024


def answer_rounds(call: Call) -> None:
    # Not at the top, where it would slow every command's start.
    from ginrummy.logs.read import read_rounds

    text = call.text()
    if len(text) > LARGEST_LOG:
        detail = f"A log may take {LARGEST_LOG >> 20} MiB at most. Split it between two rounds."
        raise refusal("too_large", (), detail, limit=LARGEST_LOG)
    if (rounds := read_rounds(text, partial(_rules_for, call))) is not None:
        return _answer_log(call, rounds)
    request = parse_json(text)
    record = request.get("record", request) if isinstance(request, dict) else None
    if call.operation.name == "review" and isinstance(record, dict) and "players" in record:
        return _review_game(call, record)
    return call.show(call.answer(request))


def _rules_for(call: Call, own: object) -> Rules:
    return step_at(("rules",), read_rules, call.rules(own))


def _review_game(call: Call, record: Reply) -> None:
    """Every round that is over and has moves; with `--name`, the one in play too."""
    summary, check = GameSummary(), Check()
    game, _ = check.finish(check_record(check, load(GameRecord, record)))
    played = [index for index, each in enumerate(game.rounds) if each.moves and (each.result or "name" in call.fields)]
    chosen = [call.fields["round"]] if "round" in call.fields else played or [max(len(game.rounds) - 1, 0)]
    for count, index in enumerate(chosen):
        reply, number = call.answer({"game": record, "round": index}), whole_number(index) + 1
        dealer = game.rounds[number - 1].dealer_name
        names = {"dealer" if name == dealer else "non_dealer": name for name in game.players}
        if call.as_json:
            write_json(reply | {"game": {"round": number, **names}}, indent=False)
        else:
            heading = f"Round {number}. Dealer: {names['dealer']}. Non-dealer: {names['non_dealer']}."
            _show_under(heading, call, reply, is_first=not count)
            summary.add(number, names, reply)
    summary.show()


def _answer_log(call: Call, rounds: "Iterable[LoggedRound | Fault]") -> None:
    summary, all_good = GameSummary(), True
    for number, logged in enumerate(rounds, 1):
        try:
            if isinstance(logged, Fault):
                raise GinRummyError(logged)
            reply = _answer(call, logged)
        except GinRummyError as error:
            all_good = False
            complain(error, call.as_json, indent=False)
            continue
        if call.as_json:
            about = {"round": number, "line": logged.line, **logged.players, **logged.scores}
            write_json(reply | {"log": about | {"warnings": logged.warnings}}, indent=False)
        else:
            _show_under(_heading(number, logged), call, reply, is_first=number == 1)
            if call.operation.name == "review":
                summary.add(number, logged.players, reply)
        for warning in logged.warnings:
            click.echo(f"Warning: {printable(warning)}", err=True)
    summary.show()
    if not all_good:
        sys.exit(1)


def _answer(call: Call, logged: "LoggedRound") -> Reply:
    scores = {name: points for name, points in logged.scores.items() if name in shapes_of(call.operation.request)}
    try:
        return call.answer(logged.request | scores)
    except GinRummyError as error:  # Such as too many moves, or a bad argument.
        detail = f"Line {logged.line}: The round that begins here is refused. {in_a_line(error)}"
        raise refusal("invalid_log", (), detail, line=logged.line) from None


def _show_under(heading: str, call: Call, reply: Reply, *, is_first: bool) -> None:
    show([*([] if is_first else [""]), click.style(printable(heading), underline=True)])
    call.show(reply)


def _heading(number: int, logged: "LoggedRound") -> str:
    dealer, non_dealer = logged.players["dealer"], logged.players["non_dealer"]
    if logged.scores:
        dealer += f" ({amount(logged.scores['dealer_score'], 'point')})"
        non_dealer += f" ({amount(logged.scores['non_dealer_score'], 'point')})"
    return f"Round {number}, from line {logged.line}: {dealer} deals to {non_dealer}"
