"""Many rounds and games in step, refereed by the engine, so that a player decides for all of them at once."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from ginrummy import Rules, deal
from ginrummy.rules.round_rules import rules_of_round
from ginrummy.turns.deal import LARGEST_SEED
from ginrummy.turns.moves import MOST_MOVES, OPPONENT, SEATS, CheckedMove, Seat
from ginrummy.turns.position import Position
from ginrummy.turns.scores import Scores
from ginrummy.turns.state import RoundState


class Turn(NamedTuple):
    """A round in which a player is to move. The whole state is for peers that keep a state of their own."""

    state: RoundState
    scores: Scores

    @property
    def position(self) -> Position:
        return self.state.position(*self.scores.seen_by(self.state.turn))


Player = Callable[[Sequence[Turn]], Sequence[CheckedMove]]


def deal_round(rules: Rules, random: Random) -> RoundState:
    dealt = deal(seed=random.randrange(LARGEST_SEED), rules=rules)
    round_rules = rules_of_round(rules, dealt.first_upcard)
    return RoundState.dealt(round_rules, dealt.dealer_hand.bits, dealt.non_dealer_hand.bits, dealt.stock)


def play_out(
    states: Sequence[RoundState], players: Mapping[Seat, Player], scores: Sequence[Scores] | None = None
) -> list[RoundState]:
    states, scores = list(states), scores or [Scores()] * len(states)
    while live := [index for index, state in enumerate(states) if state.phase != "over"]:
        for seat, player in players.items():
            moving = [index for index in live if states[index].turn == seat and states[index].phase != "over"]
            for index, move in zip(moving, player([Turn(states[i], scores[i]) for i in moving]), strict=True):
                states[index] = states[index].apply(move)
                if len(states[index].history) > MOST_MOVES:
                    raise AssertionError(f"A round does not end: {states[index]}")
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


class Game:
    """To the target, with no boxes. The deal alternates after every round that somebody wins."""

    def __init__(self, rules: Rules, seat: Seat, seed: str) -> None:
        self.rules, self.seat, self.random = rules, seat, Random(seed)
        self.mine = self.theirs = 0
        self.rounds: list[tuple[Seat, RoundState]] = []

    @property
    def is_over(self) -> bool:
        return max(self.mine, self.theirs) >= self.rules.target

    @property
    def scores(self) -> Scores:
        return Scores(self.mine, self.theirs) if self.seat == "dealer" else Scores(self.theirs, self.mine)

    def enter(self, state: RoundState) -> None:
        self.rounds.append((self.seat, state))
        points = points_for(self.seat, state)
        self.mine, self.theirs = self.mine + max(points, 0), self.theirs + max(-points, 0)
        self.seat = OPPONENT[self.seat] if points else self.seat


def play_games(games: Sequence[Game], player: Player, opponent: Player) -> None:
    while not all(game.is_over for game in games):
        for seat in SEATS:
            seated = [game for game in games if game.seat == seat and not game.is_over]
            deals, scores = [deal_round(game.rules, game.random) for game in seated], [game.scores for game in seated]
            for game, state in zip(
                seated, play_out(deals, {seat: player, OPPONENT[seat]: opponent}, scores), strict=True
            ):
                game.enter(state)


def mirrored_games(player: Player, opponent: Player, rules: Rules, games: int, seed: str) -> list[float]:
    """The player's share of each pair of games, which have the same deals and opposite seats."""
    pairs = [[Game(rules, seat, f"{seed} {number}") for seat in SEATS] for number in range(games // 2)]
    play_games([game for pair in pairs for game in pair], player, opponent)
    return [sum(game.mine > game.theirs for game in pair) / 2 for pair in pairs]
