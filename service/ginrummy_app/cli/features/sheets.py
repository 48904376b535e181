"""The commands for score sheets."""

from ginrummy_app.cli.command import Command, Lines, working
from ginrummy_app.cli.terminal import table
from ginrummy_app.operations import Reply


def _game(reply: Reply) -> Lines:
    games = reply["games"]
    names = "–".join(player["name"] for player in games[0]["players"])
    rows = [
        (
            index + 1,
            row["outcome"].replace("_", " ") + ("" if row["counted"] else " (not counted)"),
            row["winner_name"] or "",
            row["points"],
            *("{}–{}".format(*game["running"][index]) for game in games),
        )
        for index, row in enumerate(reply["rounds"])
    ]
    totals = [names] if len(games) == 1 else [f"Game {number}: {names}" for number in (1, 2, 3)]
    yield from table(rows, ("Round", "Outcome", "Winner", "Points", *totals))
    yield from working(reply)


COMMANDS = {"game": Command(_game)}
