"""The two names on a score sheet."""

from collections.abc import Sequence

from ginrummy.checking import Check
from ginrummy.errors import Path, excerpt, quote
from ginrummy.values import fold, name


def read_players(check: Check, given: object) -> list[str]:
    """No names at all, unless they are all sound."""
    check = check.within("players")
    items = check.items(given, (), "names")
    players = [check.read(name, player, (seat,)) or "" for seat, player in enumerate(items)]
    if not check.passed:
        return []
    if len(players) != 2:
        check.refuse("invalid_value", (), "Gin Rummy needs exactly two names.")
    elif blank := [seat for seat, player in enumerate(players) if not fold(player)]:
        for seat in blank:
            check.refuse("invalid_value", (seat,), "A name may not be blank.")
    elif fold(players[0]) == fold(players[1]):
        detail = f"Both players are called {quote(players[1])}: give them different names."
        check.refuse("invalid_value", (1,), detail, given=excerpt(players[1]))
    return players if check.passed else []


def seat_of(check: Check, given: object, players: Sequence[str], path: Path) -> int:
    if (wanted := check.read(name, given, path)) is None or not players:
        return 0
    for seat, player in enumerate(players):
        if fold(player) == fold(wanted):
            return seat
    detail = f"{quote(wanted)} is not playing: the players are {' and '.join(map(quote, players))}."
    check.refuse("unknown_player", path, detail, given=excerpt(wanted), players=list(players))
    return 0
