"""The lines of a score sheet: two or three players, or two teams. Every credit goes to a side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.checking import Check, conflict
from ginrummy.errors import Fault, Path, excerpt, quote
from ginrummy.sheet.names import lookalikes, plain_name
from ginrummy.values import fold, is_empty_list, missing_field, name
from ginrummy.words import listed

LARGEST_TEAM = 6


@dataclass(frozen=True, slots=True)
class Team:
    """Up to six players who share one line of the sheet."""

    name: str
    players: Sequence[str]


TeamLike = Team | Mapping[str, object]


class Party(NamedTuple):
    """What a name stands for: a whole side, or one player of a team. `side` is the index of its line."""

    side: int
    name: str
    players: tuple[str, ...]


class Lineup:
    """Who is on a sheet. It has no sides if they could not be read, and then finds nobody and faults no name."""

    def __init__(self, sides: Sequence[Party] = (), *, in_teams: bool = False) -> None:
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

    def find(self, check: Check, given: object, path: Path) -> Party | None:
        if (wanted := check.optional(name, given, path)) is None or not self.sides:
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


def read_lineup(check: Check, players: object, teams: object) -> Lineup:
    if players is None and teams is None:
        check.misread(missing_field("players"))
        return Lineup()
    if teams is None or (players is not None and is_empty_list(teams)):
        return Lineup(_read_players(check.within("players"), players))
    if players is None or is_empty_list(players):
        return Lineup(_read_teams(check.within("teams"), teams), in_teams=True)
    check.add(conflict(("teams",), "Give players or teams, not both."))
    return Lineup()


def wrong_count(count: int, least: int, most: int, rule: str) -> Fault:
    """The fault of a list that is too long or too short, as a request's schema has it."""
    if count > most:
        return Fault("too_many", (), f"{rule}, not {count:,}.", {"limit": most, "count": count})
    return Fault("invalid_value", (), f"{rule}, not {count}.", {"minimum": least, "count": count})


def _read_players(check: Check, given: object) -> list[Party]:
    players = _read_names(check, given)
    if check.passed and len(players) not in (2, 3):
        check.refuse("invalid_value", (), "A sheet takes two or three players. More than that play as teams.")
    if check.passed:
        _tell_apart(check, {(seat,): player for seat, player in enumerate(players)})
    return [Party(seat, player, (player,)) for seat, player in enumerate(players) if check.passed]


def _read_teams(check: Check, given: object) -> list[Party]:
    items = check.items(given, (), "teams")
    if check.passed and len(items) != 2:
        check.add(wrong_count(len(items), 2, 2, "A partnership game has two teams"))
        return []
    teams = [team for side, item in enumerate(items) if (team := _read_team(check.within(side), side, item))]
    if not check.passed:
        return []
    names: dict[Path, str] = {}
    for side, team_name, players in teams:
        if len(players) > 1 or fold(players[0]) != fold(team_name):  # A lone player may share the team's name.
            names[side, "name"] = team_name
        names |= {(side, "players", seat): player for seat, player in enumerate(players)}
    _tell_apart(check, names)
    fewer, more = sorted(len(team.players) for team in teams)
    if fewer not in (1, more):
        detail = f"Teams are of equal size, or one is a lone player, but these have {fewer} and {more}."
        check.refuse("invalid_value", (), detail)
    return teams if check.passed else []


def _read_team(check: Check, side: int, given: object) -> Party | None:
    if (team := check.part(Team, given)) is None:
        return None
    team_name = check.read(name, team.name, ("name",)) or ""
    players = _read_names(check := check.within("players"), team.players)
    if check.passed and not 1 <= len(players) <= LARGEST_TEAM:
        check.add(wrong_count(len(players), 1, LARGEST_TEAM, f"A team has from 1 to {LARGEST_TEAM} players"))
    return Party(side, team_name, players)


def _read_names(check: Check, given: object) -> tuple[str, ...]:
    return tuple(check.read(name, item, (seat,)) or "" for seat, item in enumerate(check.items(given, (), "names")))


def _tell_apart(check: Check, names: Mapping[Path, str]) -> None:
    taken = set()
    for path, given in names.items():
        if not (folded := fold(given)):
            check.refuse("invalid_value", path, "A name may not be blank.")
        elif folded in taken:
            detail = f"The name {quote(given)} is on the sheet twice: give each a different name."
            check.refuse("invalid_value", path, detail, given=excerpt(given))
        taken.add(folded)
