"""Many rounds and games in step, refereed by the engine, so that a player decides for all of them at once."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from ginrummy import Rules, deal
from ginrummy.checking import Check
from ginrummy.hosting.game import GameState
from ginrummy.hosting.record import GameRecord, check_record
from ginrummy.sheet.hollywood import enter_wins
from ginrummy.turns.deal import LARGEST_SEED, start_of
from ginrummy.turns.moves import OPPONENT, SEATS, Move, Seat
from ginrummy.turns.position import Position
from ginrummy.turns.scores import Scores
from ginrummy.turns.state import RoundState

_NAMES = ("Player", "Opponent")


class Turn(NamedTuple):
    """A round in which a player is to move. The whole state is for peers that keep a state of their own."""

    state: RoundState
    scores: Scores

    @property
    def position(self) -> Position:
        return self.state.position(*self.scores.seen_by(self.state.turn))


Player = Callable[[Sequence[Turn]], Sequence[Move]]


def deal_round(rules: Rules, random: Random) -> RoundState:
    return start_of(deal(seed=random.randrange(LARGEST_SEED), rules=rules), rules)


def play_out(states: Sequence[RoundState], players: Mapping[Seat, Player]) -> list[RoundState]:
    """Each round to its end, played for its points alone."""
    states = list(states)
    while live := [index for index, state in enumerate(states) if state.phase != "over"]:
        for seat, player in players.items():
            moving = [index for index in live if states[index].turn == seat and states[index].phase != "over"]
            for index, move in zip(moving, player([Turn(states[i], Scores()) for i in moving]), strict=True):
                states[index] = states[index].apply(move)
    return states


def points_for(seat: Seat, state: RoundState) -> int:
    """Points won less points lost, in a round that is over."""
    showdown = state.showdown()
    return showdown.played.tally.knocker_gain * (1 if state.turn == seat else -1) if showdown else 0


def mirrored_rounds(player: Player, opponent: Player, rules: Rules, rounds: int, seed: str) -> list[float]:
    """The player's mean points for each deal, played from both seats."""
    random = Random(seed)
    deals = [deal_round(rules, random) for _ in range(rounds // 2)]
    by_seat = [
        [points_for(seat, state) for state in play_out(deals, {seat: player, OPPONENT[seat]: opponent})]
        for seat in SEATS
    ]
    return [(first + second) / 2 for first, second in zip(*by_seat, strict=True)]


def new_game(rules: Rules, first_dealer: int, seed: str) -> GameState:
    """A game between players 0 and 1."""
    check, deals = Check(), Random(seed).randrange(LARGEST_SEED)
    record = GameRecord(_NAMES, first_dealer_name=_NAMES[first_dealer], rules=rules, seed=deals)
    return GameState.resumed(*check.finish(check_record(check, record))).deal()


def play_games(games: Sequence[GameState], players: tuple[Player, Player]) -> list[list[GameState]]:
    """Each game as it stood at the end of each of its rounds."""
    live = dict(enumerate(games))
    round_ends: list[list[GameState]] = [[] for _ in games]
    while live:
        for number, player in enumerate(players):
            moving = {index: game for index, game in live.items() if game.turn == number}
            moves = player([Turn(game.round, game.scores) for game in moving.values()])
            live |= {index: game.apply(move) for (index, game), move in zip(moving.items(), moves, strict=True)}
        for index, game in list(live.items()):
            if game.turn is None:
                round_ends[index].append(game)
                if game.finished:
                    del live[index]
                else:
                    live[index] = game.deal()
    return round_ends


def share_won(game: GameState, player: int) -> float:
    """1 or 0 for a finished game; under `three_games`, the player's share of the three."""
    columns, _ = enter_wins(game.sheet)
    return fmean(column.winner == player for column in columns)


def mirrored_games(player: Player, opponent: Player, rules: Rules, games: int, seed: str) -> list[float]:
    """The player's share of each pair of games, which have the same deals and opposite seats."""
    starts = [new_game(rules, dealer, f"{seed} {pair}") for pair in range(games // 2) for dealer in (0, 1)]
    shares = [share_won(round_ends[-1], 0) for round_ends in play_games(starts, (player, opponent))]
    return [(first + second) / 2 for first, second in zip(shares[::2], shares[1::2], strict=True)]
