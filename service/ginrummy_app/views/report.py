"""A match as one page to print or pin up."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from ginrummy.errors import printable
from ginrummy_app.operations.operation import Reply
from ginrummy_app.views.sheets import match_tables, ranked

_WIDTH, _HEIGHT = 300, 100  # Of a chart, in its own units.


def report(reply: Reply) -> str:
    players, (standings, _, payments) = ranked(reply), match_tables(reply)
    games = sorted(reply["games"], key=lambda game: game["date"]) if _all_dated(reply) else reply["games"]
    nets = _nets_over_time([player["name"] for player in players], games)
    reach = max(abs(net) for series in nets.values() for net in series) or 1
    records = {}
    for pair in reply["head_to_head"]:
        records[tuple(pair["names"])] = pair["games_won"]
        records[tuple(reversed(pair["names"]))] = pair["games_won"][::-1]
    pages = Environment(loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined)
    pages.finalize = lambda value: printable(value) if type(value) is str else value
    return pages.get_template("report.html").render(
        lead=reply["explanation"][0],
        games=len(games),
        span=[games[0]["date"], games[-1]["date"]] if _all_dated(reply) else ["First game", "Last game"],
        standings=standings,
        payments=payments,
        names=list(nets),
        records=records,
        reach=reach,
        charts=[(name, series[-1], _line(series, reach)) for name, series in nets.items()],
    )


def _all_dated(reply: Reply) -> bool:
    return bool(reply["games"]) and all(game["date"] for game in reply["games"])


def _nets_over_time(names: Sequence[str], games: Sequence[Reply]) -> dict[str, list[int]]:
    """Each person's net points at the start, and after each game."""
    nets = {name: [0] for name in names}
    for game in games:
        for series in nets.values():
            series.append(series[-1])
        for debt in game["debts"]:
            nets[debt["from_name"]][-1] -= debt["points"]
            nets[debt["to_name"]][-1] += debt["points"]
    return nets


def _line(series: Sequence[int], reach: int) -> str:
    step = _WIDTH / max(len(series) - 1, 1)
    return " ".join(f"{index * step:.1f},{_HEIGHT / 2 * (1 - net / reach):.1f}" for index, net in enumerate(series))
