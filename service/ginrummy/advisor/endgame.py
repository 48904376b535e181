"""Where the end is in sight: list the other hand, weigh each possibility, and play the moves out by the rules."""

from dataclasses import replace

import numpy as np

from ginrummy.advisor.batch.arrays import NO_CARD, Array, by_card, count, joined, select
from ginrummy.advisor.batch.positions import PositionBatch
from ginrummy.advisor.batch.showdown import Knocks, Results, showdown
from ginrummy.advisor.batch.solver import batch_solver
from ginrummy.advisor.batch.table import Table
from ginrummy.advisor.equity import DOUBT, Figures, aims_in, payoffs_in
from ginrummy.advisor.evaluation import MoveValue, OpponentReading
from ginrummy.advisor.model.features import FeatureContext
from ginrummy.advisor.model.hands import can_be_listed, hand_inputs, listed_hands, sampled_hands
from ginrummy.advisor.model.network import predict, shipped_model, softmax
from ginrummy.advisor.playout import Turn, play_out_after
from ginrummy.advisor.policy import possible_laydowns, preference
from ginrummy.advisor.seen import LAST_TURNS, unseen_in
from ginrummy.deck.card import bits_of, cards_in
from ginrummy.solver.search import Laydown
from ginrummy.turns.position import CARDS_NEVER_DRAWN, Position

# Time goes with the turns played, which the moves share. Each move gets the same deals, so their luck cancels.
_TURNS_PLAYED = 1000
_FEWEST_DEALS, _MOST_DEALS = 32, 128
# With a longer stock a few play-outs are mostly luck, so the networks stay unless the other hand is all but known.
_ALL_BUT_KNOWN = 32  # Possible hands.
_SAMPLED_HANDS = 1500  # Where too much of the pile is forgotten to list them.


class Endgame:
    def __init__(self, position: Position) -> None:
        self._position, self._payoffs = position, payoffs_in(position)
        self._model, self._solver = shipped_model(), batch_solver(position.round_rules.solver)
        self._seen, self._aims = PositionBatch.of([position]), aims_in([position])
        self._random = np.random.default_rng(position.hand)  # The same position always gets the same advice.

        self._is_listed = bool(can_be_listed(self._seen)[0])
        if self._is_listed:
            self._hands = listed_hands(position.opponent_known, unseen_in(position), int(self._seen.hidden_count[0]))
        else:
            self._hands = sampled_hands(self._solver, self._seen, _first_column(_SAMPLED_HANDS), self._random)
        context = FeatureContext(self._model, self._solver, self._seen.after_take(), self._aims)
        inputs = hand_inputs(context, _first_column(len(self._hands)), self._hands)
        self._weights = softmax(predict(self._model.hand_net, inputs)[0])

    def revalue(self, moves: list[MoveValue]) -> list[MoveValue]:
        """The networks' moves, with the figures that the rules give them."""
        ending_now = [self._going_out(move) for move in moves if move.goes_out]
        ending_now += [self._drawing_to_gin(move) for move in moves if move.assures_gin and not move.goes_out]
        playing_on = [move for move in moves if not move.goes_out and not move.assures_gin]
        if playing_on and (self._position.stock_count <= LAST_TURNS or len(self._hands) <= _ALL_BUT_KNOWN):
            playing_on = self._played_out(playing_on)
        return ending_now + playing_on

    def reading(self) -> OpponentReading:
        solved, (wanted, _) = self._solver.solve(self._hands), self._solver.wanted(self._hands)
        known, unseen = self._seen.theirs.known, self._seen.unseen
        return OpponentReading(
            deadwood=float(solved.deadwood @ self._weights),
            held=self._chances(self._hands, surely=known, possibly=unseen),
            held_unmatched=self._chances(solved.unmatched, surely=0 * known, possibly=known | unseen),
            wanted=self._chances(
                wanted | self._solver.outs(known),
                surely=self._solver.outs(known),
                possibly=self._solver.outs(known | unseen) | unseen,
            ),
        )

    def _chances(self, sets: Array, surely: Array, possibly: Array) -> list[float]:
        """For each card, that it is in the real hand's set. A list shows what is sure; a sample cannot."""
        if self._is_listed:
            surely, possibly = np.bitwise_and.reduce(sets, keepdims=True), np.bitwise_or.reduce(sets, keepdims=True)
        dtype = self._weights.dtype
        chances = (by_card(sets, dtype) @ self._weights).clip(DOUBT, 1 - DOUBT)
        chances = np.maximum(chances * by_card(possibly, dtype)[:, 0], by_card(surely, dtype)[:, 0])
        return [float(chance) for chance in chances[:NO_CARD]]

    def _going_out(self, move: MoveValue) -> MoveValue:
        """Scored against every hand, and laid down in the way that does best against them."""
        ways = []
        for laydown in possible_laydowns(self._position, move):
            figures = self._payoffs.of_results(self._showdown(laydown, is_big_gin=not move.thrown), self._weights)
            ways.append(replace(_with_figures(move, figures, is_exact=self._is_listed), melds=laydown.melds))
        return min(ways, key=preference)

    def _drawing_to_gin(self, move: MoveValue) -> MoveValue:
        """Any card makes gin, and one that melds too makes big gin."""
        round_rules, unseen = self._position.round_rules, unseen_in(self._position)
        melding = bits_of(card for card in cards_in(unseen) if not round_rules.solver.deadwood(move.kept | card.bit))
        drawable = unseen & ~self._hands
        big_gin = count(drawable & melding) / count(drawable) * (round_rules.rules.big_gin_bonus > 0)
        laydown = possible_laydowns(self._position, move)[0]
        results = joined([self._showdown(laydown, is_big_gin=False), self._showdown(laydown, is_big_gin=True)])
        weights = np.append(self._weights * (1 - big_gin), self._weights * big_gin)
        return _with_figures(move, self._payoffs.of_results(results, weights), is_exact=self._is_listed)

    def _showdown(self, laydown: Laydown, *, is_big_gin: bool) -> Results:
        each_hand = _first_column(len(self._hands))
        knock = Knocks.laid(self._solver.exact, [laydown], np.array([is_big_gin]))
        return showdown(self._solver, self._seen.rules, select(knock, each_hand), self._hands)

    def _played_out(self, moves: list[MoveValue]) -> list[MoveValue]:
        turns_left = max(self._position.stock_count - CARDS_NEVER_DRAWN, 1)
        deals = min(max(_TURNS_PLAYED // (turns_left * len(moves)), _FEWEST_DEALS), _MOST_DEALS)
        which_move, which_deal = np.divmod(np.arange(len(moves) * deals), deals)
        table = select(self._imagined_table(deals), which_deal)
        aims = select(self._aims, _first_column(len(which_move)))
        results = play_out_after(self._model, self._solver, table, aims, select(Turn.of(moves), which_move))
        evenly = np.full(deals, 1 / deals)
        return [
            _with_figures(move, self._payoffs.of_results(select(results, which_move == index), evenly), is_exact=False)
            for index, move in enumerate(moves)
        ]

    def _imagined_table(self, deals: int) -> Table:
        """The hands are picked at even steps through their weights, best hand first, which evens out their strength."""
        order = np.argsort(self._solver.deadwood(self._hands), stable=True)
        steps = (np.arange(deals) + 0.5) / deals
        picked = order[np.searchsorted(self._weights[order].cumsum(), steps)]
        return Table.imagined(select(self._seen, _first_column(deals)), self._hands[picked], self._random)


def _first_column(times: int) -> Array:
    """Selects a batch's only position, so many times."""
    return np.zeros(times, np.intp)


def _with_figures(move: MoveValue, figures: Figures, *, is_exact: bool) -> MoveValue:
    """What happens in every case of a sample is not yet sure, unless the rules had made it so in the forecast."""
    worked_out = replace(move, **figures)
    if is_exact:
        return worked_out

    def doubted(chance: float, forecast: float | None) -> float:
        return chance if chance == forecast else min(max(chance, DOUBT), 1 - DOUBT)

    return replace(
        worked_out,
        win_chance=None if worked_out.win_chance is None else doubted(worked_out.win_chance, move.win_chance),
        endings=tuple(map(doubted, worked_out.endings, move.endings)),
    )
