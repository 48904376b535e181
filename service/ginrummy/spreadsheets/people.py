"""Who plays, and the cells that name them."""

from collections.abc import Sequence

from ginrummy.errors import quote
from ginrummy.sheet.rounds import MOST_SIDES
from ginrummy.spreadsheets.cells import fault_at, outcome_in, word
from ginrummy.spreadsheets.rows import Body, ScoreRow
from ginrummy.words import listed


def everybody_in(body: Body, players: Sequence[str]) -> list[str]:
    everybody = body.everybody(players)
    if stranger := next((row for row in body.scores if row.figures.keys() - set(everybody)), None):
        raise fault_at(stranger.line, "this row names somebody whom --player does not.", option="players")
    if len(everybody) < max(2, len(players)):
        why = "not all the players are found here. Name them with --player."
        raise fault_at(body.headings.number, why, option="players")
    return everybody


def named(row: ScoreRow, role: str, players: Sequence[str]) -> str | None:
    """The player in the row's cell of this role. The start of a name will do, if only one starts so."""
    if not (written := word(row.cells.get(role, ""))):
        return None
    found = [name for name in players if word(name) == written] or [
        name for name in players if word(name).startswith(written.rstrip("."))
    ]
    if len(found) == 1:
        return found[0]
    if not found and outcome_in(written) in ("dead", "tie"):
        return None
    who = listed([quote(name) for name in players], "or")
    raise fault_at(row.line, f"the {role} {quote(row.cells[role])} is not {who}.")


def check_winner(row: ScoreRow, players: Sequence[str], winner: str | None) -> None:
    """Against the cells that say so too."""
    if "winner" in row.cells and named(row, "winner", players) != winner:
        scored = f"the scores say {quote(winner)}" if winner else "nobody scores"
        raise fault_at(row.line, f"the winner is {quote(row.cells['winner'])}, but {scored}.")
    if winner and named(row, "loser", players) == winner:
        raise fault_at(row.line, f"the loser is {quote(row.cells['loser'])}, but the scores say that they won.")


def players_of(row: ScoreRow, everybody: Sequence[str]) -> list[str]:
    """Among many people, a row has to show who played it."""
    written = {**row.figures, **row.totals}
    names = [name for name in written if name not in row.dashes] if len(written) > MOST_SIDES else list(written)
    if "loser" in row.cells and len(names) == 1:
        names.append(named(row, "loser", everybody) or names[0])
    if not 2 <= len(set(names)) <= MOST_SIDES:
        why = "a game is for two or three players, and this row does not show who they were."
        raise fault_at(row.line, f"{why} Give each of them a figure, or name them with --player.", option="players")
    return names
