"""The lines of a score sheet: two or three players, or two teams. Every credit goes to a side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from ginrummy.checking import Check
from ginrummy.declaring import Between
from ginrummy.errors import Path, excerpt, quote
from ginrummy.sheet.names import lookalikes, plain_name
from ginrummy.values import fold, missing_field
from ginrummy.words import listed

LARGEST_TEAM = 6


@dataclass(frozen=True, slots=True)
class Team:
    """Players who share one line of the sheet."""

    name: Annotated[str, "The team's name. Only a lone player may share it."]
    players: Annotated[Sequence[str], "In the order in which they pair off.", Between(1, LARGEST_TEAM)]


class Party(NamedTuple):
    """What a name stands for: a whole side, or one player of a team. `side` is the index of its line."""

    side: int
    name: str
    players: tuple[str, ...]


class Lineup:
    """Who is on a sheet."""

    def __init__(self, sides: Sequence[Party], *, in_teams: bool = False) -> None:
        self.sides, self.in_teams = tuple(sides), in_teams
        members = [Party(side.side, player, (player,)) for side in sides if in_teams for player in side.players]
        self._by_spelling = {party.name: party for party in (*sides, *members)}
        self._by_fold = {fold(spelling): party for spelling, party in self._by_spelling.items()}
        shared = lookalikes(self._by_spelling)
        self._by_plain_name = {
            plain: party
            for spelling, party in self._by_spelling.items()
            if (plain := plain_name(spelling)) not in shared
        }

    def find(self, check: Check, wanted: str | None, path: Path) -> Party | None:
        if wanted is None:
            return None
        party = self._by_spelling.get(wanted) or self._by_fold.get(fold(wanted))
        if party := party or self._by_plain_name.get(plain_name(wanted)):
            self._by_spelling[wanted] = party  # So that a spelling is folded once, and not once a round.
            return party
        names = [party.name for party in self._by_fold.values()]
        who = "teams and players" if self.in_teams else "players"
        detail = (
            f"The name {quote(wanted)} is not on the sheet: the {who} are {listed([quote(each) for each in names])}."
        )
        check.refuse("unknown_player", path, detail, given=excerpt(wanted), players=names)
        return None


def check_lineup(check: Check, players: Sequence[str] | None, teams: Sequence[Team] | None) -> Lineup | None:
    check = check.within()
    if players and teams:
        check.conflict(("teams",), "Give players or teams, not both.")
    elif teams:
        _check_teams(check.within("teams"), teams)
    elif players:
        _tell_apart(check, {("players", seat): player for seat, player in enumerate(players)})
    else:
        check.add(missing_field("players"))
    if not check.passed:
        return None
    if teams:
        return Lineup([Party(side, team.name, tuple(team.players)) for side, team in enumerate(teams)], in_teams=True)
    return Lineup([Party(seat, player, (player,)) for seat, player in enumerate(players or ())])


def _check_teams(check: Check, teams: Sequence[Team]) -> None:
    names: dict[Path, str] = {}
    for side, team in enumerate(teams):
        if len(team.players) > 1 or fold(team.players[0]) != fold(team.name):  # A lone player may share the name.
            names[side, "name"] = team.name
        names |= {(side, "players", seat): player for seat, player in enumerate(team.players)}
    _tell_apart(check, names)
    fewer, more = sorted(len(team.players) for team in teams)
    if fewer not in (1, more):
        detail = f"Teams are of equal size, or one is a lone player, but these have {fewer} and {more}."
        check.refuse("invalid_value", (), detail)


def _tell_apart(check: Check, names: Mapping[Path, str]) -> None:
    taken = set()
    for path, given in names.items():
        if not (folded := fold(given)):
            check.refuse("invalid_value", path, "A name may not be blank.")
        elif folded in taken:
            detail = f"The name {quote(given)} is on the sheet twice: give each a different name."
            check.refuse("invalid_value", path, detail, given=excerpt(given))
        taken.add(folded)
