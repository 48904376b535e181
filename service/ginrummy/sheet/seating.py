"""The two names on a score sheet."""

from collections.abc import Sequence

from ginrummy.errors import Fault, GinRummyError, Path, excerpt, quote, refusal
from ginrummy.values import fold


def check_players(players: Sequence[str]) -> None:
    if isinstance(players, str) or len(players) != 2:
        raise refusal("invalid_value", ("players",), "Gin Rummy needs exactly two names.")
    if blank := [seat for seat, name in enumerate(players) if not fold(name)]:
        raise GinRummyError(*(Fault("invalid_value", ("players", seat), "A name may not be blank.") for seat in blank))
    if fold(players[0]) == fold(players[1]):
        detail = f"Both players are called {quote(players[1])}: give them different names."
        raise refusal("invalid_value", ("players", 1), detail, given=excerpt(players[1]))


def seat_of(name: str, players: Sequence[str], path: Path, faults: list[Fault]) -> int:
    folded = fold(name)
    for seat, player in enumerate(players):
        if fold(player) == folded:
            return seat
    detail = f"{quote(name)} is not playing: the players are {' and '.join(map(quote, players))}."
    faults.append(Fault("unknown_player", path, detail, {"given": excerpt(name), "players": list(players)}))
    return 0
