"""A game in play, as a value: its record, its sheet, and the round on the table."""

from dataclasses import replace
from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.errors import refusal
from ginrummy.hosting.play import moves_played
from ginrummy.hosting.record import LONGEST_GAME, GameRecord, RecordedRound, points_in_open_game, sheet_of
from ginrummy.rules.round_rules import rules_of_round
from ginrummy.sheet.reading import CheckedSheet
from ginrummy.sheet.rounds import Round
from ginrummy.turns.deal import CARDS_OF_A_DEAL, check_start, deal_cards
from ginrummy.turns.explain import IllegalMove
from ginrummy.turns.moves import Move, Seat
from ginrummy.turns.replay import RoundRecord, final_score, referee
from ginrummy.turns.scores import Scores
from ginrummy.turns.state import RoundState


class GameState(NamedTuple):
    """Each move gives the next state, or `IllegalMove`. A player is 0 or 1, in the order of the sheet."""

    record: GameRecord
    sheet: CheckedSheet
    round: RoundState  # The last of the record's, or the one that is looked back on.
    dealer: int
    scores: Scores  # As that round began.

    @classmethod
    def at_deal(cls, record: GameRecord, sheet: CheckedSheet, index: int) -> "GameState":
        """A checked record, with this round before its first move. One that was played on paper has no cards."""
        check, start = Check(), RoundState(rules_of_round(record.rules), 0, 0, (), 0, None, "over")
        dealer = [*sheet.seats, sheet.next_seats][max(index, 0)].dealer
        if record.rounds and ((round_ := record.rounds[index]).has_cards or not round_.result):
            start = check.finish(check_start(check.within("rounds", index), round_, record.rules, hosted=True))
            dealer = record.players.index(round_.dealer_name)
        points = points_in_open_game(sheet._replace(entries=sheet.entries[:index], resigned=None))
        scores = Scores(dealer_score=points[dealer], non_dealer_score=points[1 - dealer]) if points else Scores()
        return cls(record, sheet, start, dealer, scores)

    @classmethod
    def resumed(cls, record: GameRecord, sheet: CheckedSheet) -> "GameState":
        """The game as a checked record leaves it. Only the last round is played again."""
        index = len(record.rounds) - 1
        game = cls.at_deal(record, sheet, index)
        states, violation = referee(RoundRecord(game.round, record.rounds[-1].moves if record.rounds else ()))
        if index < len(sheet.entries) or record.resigned_name:  # A result stands, whatever the moves were.
            return game._replace(round=states[-1]._replace(phase="over"))
        if violation:
            detail = f"The record holds an illegal move. {violation.detail}"
            raise refusal("invalid_value", ("rounds", index, "moves", violation.move), detail, violation=violation.code)
        return game.with_round(states[-1])

    @property
    def turn(self) -> int | None:
        """The player to move; None once the round is over."""
        return None if self.round.phase == "over" else self.player_in(self.round.turn)

    @property
    def finished(self) -> bool:
        return self.turn is None and points_in_open_game(self.sheet) is None

    def seat(self, player: int) -> Seat:
        return "dealer" if player == self.dealer else "non_dealer"

    def player_in(self, seat: Seat) -> int:
        return self.dealer if seat == "dealer" else 1 - self.dealer

    def deal(self) -> "GameState":
        self._check_not_finished()
        if self.turn is not None:
            raise IllegalMove("round_not_over", "The next round cannot be dealt until this one is over.")
        if (index := len(self.record.rounds)) == LONGEST_GAME:
            raise refusal("too_many", ("rounds",), f"A game has {LONGEST_GAME} rounds at most.", limit=LONGEST_GAME)
        seed, dealer_name = self.record.seed_of_round(index), self.record.players[self.sheet.next_seats.dealer]
        dealt = None if seed is not None else deal_cards(self.record.rules, None)
        cards = {name: getattr(dealt, name) for name in CARDS_OF_A_DEAL if dealt}
        rounds = *self.record.rounds, RecordedRound(seed=seed, dealer_name=dealer_name, **cards)
        return self.at_deal(replace(self.record, rounds=rounds), self.sheet, index)

    def resign(self, player: int) -> "GameState":
        self._check_not_finished()
        record = replace(self.record, resigned_name=self.record.players[player])
        return self._with_record(record)._replace(round=self.round._replace(phase="over"))

    def apply(self, move: Move) -> "GameState":
        self._check_not_finished()
        return self.with_round(self.round.apply(move))

    def with_round(self, state: RoundState) -> "GameState":
        """With the round in play gone on to this state. If it has ended, it goes on the sheet."""
        scored, result = final_score(state), None
        if scored and state.knocker:
            # The record names the melds that were assumed, since some clients would send null back as "no melds".
            state = state._replace(knocker=state.knocker._replace(melds=scored.knocker.melds))
            rules, knocker_name = self.record.rules, self.record.players[self.player_in(state.turn)]
            upcard_counts = rules.upcard_sets_limit or rules.spades_double  # Otherwise the sheet would remark on it.
            upcard = state.round_rules.first_upcard if upcard_counts else None
            result = Round(
                knocker_name=knocker_name, knocker=scored.knocker, defender=scored.defender, first_upcard=upcard
            )
        elif state.phase == "over":
            result = Round(outcome="dead")
        *earlier, last = self.record.rounds
        record = replace(self.record, rounds=(*earlier, replace(last, moves=moves_played(state), result=result)))
        return (self._with_record(record) if result else self._replace(record=record))._replace(round=state)

    def _with_record(self, record: GameRecord) -> "GameState":
        check = Check()
        return self._replace(record=record, sheet=check.finish(sheet_of(check, record)))

    def _check_not_finished(self) -> None:
        if self.finished:
            raise IllegalMove("game_over", "The game is already over.")
