"""The command that reviews a round, or every round of a game."""

import click

from ginrummy.advisor.explain.phrases import percent
from ginrummy.checking import Check
from ginrummy.errors import printable
from ginrummy.hosting.record import read_game_record, read_recorded_round
from ginrummy.turns.explain import seat_name
from ginrummy.values import whole_number
from ginrummy_app.cli.command import Command, Lines, WithArguments, option, working
from ginrummy_app.cli.features.summary import GameSummary
from ginrummy_app.cli.features.turns import SCORES, SEED, SHOWN, move_words
from ginrummy_app.cli.terminal import headline, show, styled, table, write_json
from ginrummy_app.operations import Operation, Reply


def _review(reply: Reply) -> Lines:
    decisions = reply["decisions"]
    if decisions:
        cost = "Cost" if decisions[0]["win_loss"] is None else "Win cost"
        yield from table(map(_row, decisions), ("Index", "Player", "Move", "Luck", "Grade", cost, "Better"))
    for decision in decisions:
        if decision["explanation"]:
            yield ""
            yield headline(f"{decision['move']}: the {seat_name(decision['player'])}'s {decision['grade']}", good=False)
            yield from (styled(f"  {sentence}") for sentence in decision["explanation"])
    yield from working(reply)


def _row(decision: Reply) -> tuple[object, ...]:
    played = decision["played"] | {"card": decision["drawn"] or decision["played"]["card"]}
    luck = "" if decision["luck"] is None else f"{decision['luck']:+.1f}"
    start = decision["move"], seat_name(decision["player"]), move_words(played), luck
    if not decision["explanation"]:  # Sound moves are left unmarked, so that the others stand out.
        return *start, "", "", ""
    cost = f"{decision['loss']:.1f}" if decision["win_loss"] is None else percent(decision["win_loss"], 1)
    return *start, decision["grade"], cost, move_words(decision["best"])


def _review_game(operation: Operation, contents: object, with_arguments: WithArguments, as_json: bool) -> bool:
    """Review the rounds of a game's record, or of the reply that holds one. False for any other file."""
    record = contents.get("record", contents) if isinstance(contents, dict) else None
    if not isinstance(record, dict) or "players" not in record:
        return False
    request = with_arguments({"game": record})
    summary = GameSummary()
    for count, index in enumerate([request["round"]] if "round" in request else _played_rounds(record)):
        reply = operation.answer(request | {"round": index})
        check = Check()
        names, number = check.finish(read_recorded_round(check, record, index)).names, whole_number(index) + 1
        if as_json:
            about = {"round": number, "dealer": names["dealer"], "non_dealer": names["non_dealer"]}
            write_json(reply | {"game": about}, indent=False)
        else:
            heading = printable(f"Round {number}. Dealer: {names['dealer']}. Non-dealer: {names['non_dealer']}.")
            show([*([""] if count else []), click.style(heading, underline=True), *_review(reply)])
            summary.add(number, names, reply)
    if lines := list(summary.lines()):
        show(lines)
    return True


def _played_rounds(record: dict[str, object]) -> list[int]:
    """Not those that were only dealt, or only entered by their points. If there is none, the review says why."""
    check = Check()
    rounds = check.finish(read_game_record(check, record)).rounds
    return [index for index, round_ in enumerate(rounds) if round_.moves] or [0]


COMMANDS = {
    "review": Command(
        _review,
        [*SCORES, SEED, SHOWN, option("--round", "INDEX", "Of a game's record, only this round. The first is 0.")],
        ["--file record.json"],
        in_parts=_review_game,
        summary=GameSummary,
    )
}
