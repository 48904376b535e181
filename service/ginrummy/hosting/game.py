"""A game in play, as a value: its sheet, who sits where, and the round on the table."""

import hashlib
from dataclasses import replace
from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.hosting.play import PlayedMove
from ginrummy.hosting.recorded_round import RecordedRound
from ginrummy.rules.options import Rules
from ginrummy.sheet.entries import Round
from ginrummy.sheet.hollywood import enter_wins
from ginrummy.sheet.reading import CheckedSheet, read_row
from ginrummy.sheet.seating import next_seats, take_seats
from ginrummy.turns.deal import LARGEST_SEED, CheckedDeal, deal_cards, start_of
from ginrummy.turns.explain import IllegalMove
from ginrummy.turns.moves import CheckedMove, Seat
from ginrummy.turns.position import Position
from ginrummy.turns.replay import final_score
from ginrummy.turns.scores import Scores
from ginrummy.turns.state import RoundState


class GameState(NamedTuple):
    """`apply` and `deal` give the next state and change nothing. A player is 0 or 1, in the order of the sheet."""

    sheet: CheckedSheet  # It holds the result of each round that is over.
    seed: int | None
    rounds: tuple[RecordedRound, ...]  # Their deals and moves.
    round: RoundState  # The last of them.
    dealer: int
    scores: Scores  # As the last round began.

    @classmethod
    def dealt(cls, sheet: CheckedSheet, seed: int | None, earlier: tuple[RecordedRound, ...] = ()) -> "GameState":
        """With a new round dealt after those on the sheet."""
        recorded, start = _deal_round(sheet.rules, None if seed is None else round_seed(seed, len(earlier) + 1))
        dealer, scores = opening_of(sheet, len(earlier))
        return cls(sheet=sheet, seed=seed, rounds=(*earlier, recorded), round=start, dealer=dealer, scores=scores)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(side.name for side in self.sheet.lineup.sides)

    @property
    def turn(self) -> int | None:
        """The player to move; None once the round is over."""
        if self.round.phase == "over":
            return None
        return self._player_in(self.round.turn)

    @property
    def finished(self) -> bool:
        return self.turn is None and points_in_open_game(self.sheet) is None

    def seat(self, player: int) -> Seat:
        return "dealer" if player == self.dealer else "non_dealer"

    def position(self) -> Position:
        """What the player on turn knows, the scores included."""
        return self.round.position(*self.scores.seen_by(self.round.turn))

    def deal(self) -> "GameState":
        """The state at the start of the next round, or `IllegalMove`."""
        self._check_not_finished()
        if self.turn is not None:
            raise IllegalMove("round_not_over", "The next round cannot be dealt until this one is over.")
        return self.dealt(self.sheet, self.seed, self.rounds)

    def apply(self, move: CheckedMove) -> "GameState":
        """The state after a move, or `IllegalMove`. A round that the move ends goes on the sheet."""
        self._check_not_finished()
        after, last = self.round.apply(move), self.rounds[-1]
        if move.melds is None and (showdown := after.showdown()):
            # The record names the melds that were assumed, since some clients would send null back as "no melds".
            after = self.round.apply(replace(move, melds=showdown.played.knock.laydown.melds))
        last = replace(last, moves=(*last.moves, _last_move(after)))
        game = self._replace(round=after, rounds=(*self.rounds[:-1], last))
        return game.with_result() if after.phase == "over" else game

    def with_result(self) -> "GameState":
        """With the round, which has just ended, entered on the sheet."""
        result, rules = Round(outcome="dead"), self.sheet.rules
        upcard_counts = rules.upcard_sets_limit or rules.spades_double  # Otherwise the sheet would remark on it.
        if score := final_score(self.round):
            result = Round(
                knocker_name=self.names[self._player_in(self.round.turn)],
                knocker=score.knocker,
                defender=score.defender,
                first_upcard=self.round.round_rules.first_upcard if upcard_counts else None,
            )
        check = Check()
        return self._replace(sheet=check.finish(with_row(check, self.sheet, result)))

    def _player_in(self, seat: Seat) -> int:
        return self.dealer if seat == "dealer" else 1 - self.dealer

    def _check_not_finished(self) -> None:
        if self.finished:
            raise IllegalMove("game_over", "The game is already over.")


def round_seed(game_seed: int, number: int) -> int:
    """Rounds are numbered from 1. Adding the number to the seed would give neighboring games the same deals."""
    digest = hashlib.sha256(f"gin-rummy:game:{game_seed}:{number}".encode()).digest()
    return int.from_bytes(digest) & LARGEST_SEED


def with_row(check: Check, sheet: CheckedSheet, result: object) -> CheckedSheet | None:
    entry = read_row(check, result, sheet.lineup, sheet.rules)
    if entry is None or (seated := take_seats(check, sheet.next_seats, entry, sheet.lineup)) is None:
        return None
    seats, entry = seated
    return sheet._replace(
        entries=[*sheet.entries, entry], seats=[*sheet.seats, seats], next_seats=next_seats(seats, entry, sheet.rules)
    )


def points_in_open_game(sheet: CheckedSheet) -> tuple[int, ...] | None:
    """Each player's points toward the target, in the first game that is still open. None if all are over."""
    columns, _ = enter_wins(sheet)
    for column in columns:
        if column.winner is None:
            return column.standing().running[-1] if sheet.entries else (0, 0)
    return None


def opening_of(sheet: CheckedSheet, index: int) -> tuple[int, Scores]:
    """Who deals the round at this index, and the scores as it begins."""
    dealer = (sheet.seats[index] if index < len(sheet.seats) else sheet.next_seats).dealer
    points = points_in_open_game(sheet._replace(entries=sheet.entries[:index]))
    return dealer, Scores(dealer=points[dealer], non_dealer=points[1 - dealer]) if points else Scores()


def _deal_round(rules: Rules, seed: int | None) -> tuple[RecordedRound, RoundState]:
    deal = deal_cards(CheckedDeal(rules, seed))
    start = start_of(deal, rules)
    if seed is not None:
        return RecordedRound(seed=seed), start
    whole = RecordedRound(
        dealer_hand=deal.dealer_hand,
        non_dealer_hand=deal.non_dealer_hand,
        first_upcard=deal.first_upcard,
        stock=deal.stock,
    )
    return whole, start


def _last_move(state: RoundState) -> PlayedMove:
    """A draw does not name its card, which follows from the deal."""
    move = state.history[-1]
    card = None if move.action == "draw" else move.card
    return PlayedMove(move.action, card, state.knocker and state.knocker.melds, move.player)
