"""Other programs' logs, in place of a request."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from ginrummy.errors import Fault, GinRummyError, printable, refusal
from ginrummy.rules.options import Rules
from ginrummy.words import amount
from ginrummy_app.cli.command import Command, Lines, WithArguments
from ginrummy_app.cli.terminal import fault_lines, show, write_json
from ginrummy_app.cli.text import decode
from ginrummy_app.operations import Operation, Reply
from ginrummy_app.problems import problem

if TYPE_CHECKING:
    from ginrummy.logs.read import LoggedRound

LARGEST_LOG = 32 * 1024 * 1024
READ_LOGS = ("replay", "review")


def answer_log(
    contents: bytes,
    operation: Operation,
    with_arguments: WithArguments,
    command: Command,
    as_json: bool,
) -> bool:
    """Print the answer for each round of a log. False if the contents are no log, and so may be a request."""
    # Not at the top, where it would slow every command's start.
    from ginrummy.logs.read import read_rounds
    from ginrummy.logs.record import rules_from

    def rules_for(own: dict[str, Any]) -> Rules:
        return rules_from(with_arguments({"rules": own})["rules"])

    if (rounds := read_rounds(decode(contents), rules_for)) is None:
        return False
    if len(contents) > LARGEST_LOG:
        detail = f"A log may take {LARGEST_LOG >> 20} MiB at most. Split it between two rounds."
        raise refusal("too_large", (), detail, limit=LARGEST_LOG)
    summary = command.summary() if command.summary and not as_json else None
    all_good = True
    for number, logged in enumerate(rounds, 1):
        try:
            if isinstance(logged, Fault):
                raise GinRummyError(logged)
            reply = _answer(logged, operation, with_arguments)
        except GinRummyError as error:
            all_good = False
            _complain(error, as_json)
        else:
            _print(number, logged, reply, command.view, as_json)
            if summary:
                summary.add(number, logged.players, reply)
    if summary and (lines := list(summary.lines())):
        show(lines)
    if not all_good:
        sys.exit(1)
    return True


def _answer(logged: "LoggedRound", operation: Operation, with_arguments: WithArguments) -> Reply:
    scores = {name: points for name, points in logged.scores.items() if name in operation.request.fields}
    try:
        return operation.answer(with_arguments(logged.request | scores))
    except GinRummyError as error:  # Such as too many moves, or a bad argument.
        detail = f"Line {logged.line}: The round that begins here is refused. {' '.join(fault_lines(error.faults))}"
        raise refusal("invalid_log", (), detail, line=logged.line) from None


def _complain(error: GinRummyError, as_json: bool) -> None:
    if as_json:
        write_json(problem(error), indent=False, err=True)
    else:
        click.echo(f"Error: {printable(str(error))}", err=True)


def _print(number: int, logged: "LoggedRound", reply: Reply, view: Callable[[Reply], Lines], as_json: bool) -> None:
    if as_json:
        about = {"round": number, "line": logged.line, **logged.players, **logged.scores, "warnings": logged.warnings}
        write_json(reply | {"log": about}, indent=False)
    else:
        show([*([""] if number > 1 else []), click.style(_heading(number, logged), underline=True), *view(reply)])
    for warning in logged.warnings:
        click.echo(f"Warning: {printable(warning)}", err=True)


def _heading(number: int, logged: "LoggedRound") -> str:
    dealer, non_dealer = logged.players["dealer"], logged.players["non_dealer"]
    if logged.scores:
        dealer += f" ({amount(logged.scores['dealer_score'], 'point')})"
        non_dealer += f" ({amount(logged.scores['non_dealer_score'], 'point')})"
    return f"Round {number}, from line {logged.line}: {dealer} deals to {non_dealer}"
