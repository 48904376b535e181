"""What the value net is told about a hand that could be kept: its exact one-draw odds, weighted by the reading."""

from typing import NamedTuple

import numpy as np

from ginrummy.advisor.batch.arrays import BITS, NO_CARD, Array, count, each_card, index_of
from ginrummy.advisor.batch.positions import PositionBatch
from ginrummy.advisor.batch.showdown import GIN, KNOCK, LOST, UNDERCUT, WON
from ginrummy.advisor.batch.solver import BatchSolver
from ginrummy.advisor.limits import MOST_BONUSES
from ginrummy.advisor.model.candidates import DRAWING, PASSING_FIRST, PASSING_SECOND, Candidates
from ginrummy.advisor.model.endings import OPPOSITE, ending_index, ending_points
from ginrummy.advisor.model.network import Features, Model, stacked
from ginrummy.advisor.model.reading import neighbors, read, run_pairs, set_pairs

_SLOTS = 7  # This many of the highest unmatched cards are described one by one.
_MOST_VALUE = 15  # Of any card, under any rules.
# These few endings are enough to show how the score bends what a round is worth.
_TELLING_ENDINGS = [
    ending_index(sign, kind, margin)
    for sign in (WON, LOST)
    for kind, margin in ((KNOCK, 1), (KNOCK, 8), (KNOCK, 20), (KNOCK, 45), (GIN, 3), (GIN, 16), (UNDERCUT, 3))
]

HASTE = 0.1  # How often advice expects an opponent who knocks at the first chance.


class Aims(NamedTuple):
    """What the player on turn plays for, and against whom."""

    utilities: Array  # By ending: what it is worth at this score, on the scale of points.
    haste: Array  # The chance that the opponent is one who knocks as soon as they may.

    def opposite(self) -> "Aims":
        return self._replace(utilities=-self.utilities[OPPOSITE])


def familiar_points(bonuses: Array) -> Array:
    """What each ending pays, with bonuses no larger than the networks have met."""
    return ending_points(_familiar(bonuses))


def _familiar(bonuses: Array) -> Array:
    familiar: Array = np.minimum(bonuses, np.array(MOST_BONUSES)[:, None])
    return familiar


class FeatureContext:
    """Positions, with all that is worked out once for the hands that could be kept in them."""

    def __init__(self, model: Model, solver: BatchSolver, positions: PositionBatch, aims: Aims) -> None:
        self.model, self.solver, self.positions, self.aims = model, solver, positions, aims
        self.unseen = positions.unseen
        self.reading = read(model, solver, positions, aims.haste)
        in_stock = self.reading.in_stock

        # By card value: the chance to draw that or less, and what a draw saves in place of such a card.
        has_value = np.arange(_MOST_VALUE + 1)[:, None] == solver.values
        self.draws_at_most = (has_value.astype(model.dtype) @ in_stock).cumsum(0)
        self.draw_saves = self.draws_at_most.cumsum(0) - self.draws_at_most

        # By card: the pairs in the stock that would meld it, where a pair of the likeliest cards counts a quarter.
        self.two_draw_melds = np.zeros_like(in_stock)
        pairs = run_pairs(neighbors(solver.exact.book), in_stock) + set_pairs(in_stock)
        self.two_draw_melds[:NO_CARD] = pairs / (4 * in_stock.max(0) ** 2)

        self.shared_inputs = stacked(self._round_features(), model.dtype)

    def at(self, table: Array, row: Array, position: Array) -> Array:
        """Looks up a table that has a column for each position."""
        found: Array = table.take(row * table.shape[1] + position)
        return found

    def _round_features(self) -> Features:
        rules, stock, reading = self.positions.rules, self.positions.stock_count, self.reading
        bent_by_score = (self.aims.utilities - familiar_points(rules.bonuses))[_TELLING_ENDINGS]
        return {
            "the reading's summary": reading.summary,
            "their nearness to going out": reading.within_marks,
            "their deadwood": reading.deadwood / 20,
            "the stock is short": stock <= np.array([[2], [3], [4], [5], [7]]),
            "who has the last draw": (stock % 2) * 4 / stock,
            "knock limit": rules.knock_limit / 10,
            "gin only": rules.knock_limit == 0,
            "a tie undercuts": rules.tie_undercuts,
            "layoffs against gin": rules.layoff_on_gin,
            "the last discard is offered": rules.last_discard_knock * 2 / stock,
            "bonuses": _familiar(rules.bonuses) / 25,
            "what the score changes": np.clip(bent_by_score / 25, -3, 3),
        }


def value_inputs(context: FeatureContext, candidates: Candidates) -> Array:
    """The value net's inputs, with a column for each candidate."""
    slots = _highest_unmatched(context.solver, candidates.solved.unmatched)
    draws = _MeldingDraws(context, candidates)
    features = {
        **_standing(context, candidates),
        **_deadwood_after_a_draw(context, candidates, draws),
        **_progress_after_a_draw(context, candidates, draws),
        **_unmatched_cards(context, candidates, draws, slots),
        **_melds(context, candidates),
        **_discard(context, candidates),
        "the round": context.shared_inputs.take(candidates.position, 1),
    }
    return stacked(features, context.model.dtype)


def _highest_unmatched(solver: BatchSolver, unmatched: Array) -> Array:
    """A row for each slot, highest card first, each as a set of one card or none."""
    slots = []
    for _ in range(_SLOTS):
        slots.append(solver.highest(unmatched))
        unmatched = unmatched ^ slots[-1]
    return np.array(slots)


class _MeldingDraws:
    """Every card that a candidate could get and meld. Any other card can at best replace the highest unmatched one."""

    def __init__(self, context: FeatureContext, candidates: Candidates) -> None:
        solver, reading = context.solver, context.reading
        obtainable = (context.unseen | context.positions.theirs.known)[candidates.position]
        self.candidate, self.card = each_card(solver.outs(candidates.cards) & obtainable)
        self.position = candidates.position[self.candidate]
        self.hand = candidates.cards[self.candidate] | BITS[self.card]
        self.solved = solver.solve(self.hand)
        self.from_stock = context.at(reading.in_stock, self.card, self.position).astype(float)
        self.from_pile = context.at(reading.cards.thrown_next, self.card, self.position).astype(float)
        self.idle_with_them = context.at(reading.cards.held_unmatched, self.card, self.position)
        self._candidates = len(candidates.cards)

    def total(self, weights: Array) -> Array:
        """The sum over each candidate's draws."""
        return np.bincount(self.candidate, weights, self._candidates)


def _standing(context: FeatureContext, candidates: Candidates) -> Features:
    solved, rules = candidates.solved, context.positions.rules
    over_limit = solved.deadwood - rules.knock_limit[candidates.position]
    exposed = context.positions.mine.known[candidates.position] & candidates.cards
    return {
        "deadwood": solved.deadwood / 30,
        "deadwood, up to 12": np.minimum(solved.deadwood, 12) / 6,
        "deadwood, up to 25": np.minimum(solved.deadwood, 25) / 12,
        "may knock": over_limit <= 0,
        "is gin": solved.deadwood == 0,
        "over the limit by": np.clip(over_limit, 0, 10) / 10,
        "unmatched cards": count(solved.unmatched) / 5,
        "is one to four cards from gin": solved.fewest_unmatched <= np.arange(1, 5)[:, None],
        "deadwood less its highest card": solved.after_discard / 30,
        "deadwood less its highest card, up to 12": np.minimum(solved.after_discard, 12) / 6,
        "cards that they saw taken": count(exposed) / 2,
        "unmatched cards that they saw taken": count(exposed & solved.unmatched),
        "is big gin": count(candidates.cards) > rules.hand_size[candidates.position],
    }


def _deadwood_after_a_draw(context: FeatureContext, candidates: Candidates, draws: _MeldingDraws) -> Features:
    now, position, limits = candidates.solved, candidates.position, context.positions.rules.knock_limit
    # Each draw is first counted as if it melded nothing, and then those that meld are put right.
    if_melded = draws.solved.after_discard
    if_unmelded = np.minimum(
        now.deadwood[draws.candidate], now.after_discard[draws.candidate] + context.solver.values[draws.card]
    )
    highest_card = np.clip(now.deadwood - now.after_discard, 0, _MOST_VALUE)
    saved_by_low_cards = context.at(context.draw_saves, highest_card, position)

    def chance_within(marks: Array) -> Array:
        mark, mark_by_draw = marks[position], marks[draws.position]
        by_low_card = context.at(context.draws_at_most, np.clip(mark - now.after_discard, 0, _MOST_VALUE), position)
        by_meld = draws.total(draws.from_stock * ((if_melded <= mark_by_draw) & (if_unmelded > mark_by_draw)))
        return np.where(now.deadwood <= mark, 1, by_low_card + by_meld)

    return {
        "deadwood saved by a low card": saved_by_low_cards / 3,
        "deadwood saved by a draw": (saved_by_low_cards + draws.total(draws.from_stock * (if_unmelded - if_melded)))
        / 4,
        "chance to be within the limit": 2 * chance_within(limits),
        "chance to be within 2": 2 * chance_within(np.full_like(limits, 2)),
        "chance to be within 5": 2 * chance_within(np.full_like(limits, 5)),
    }


def _progress_after_a_draw(context: FeatureContext, candidates: Candidates, draws: _MeldingDraws) -> Features:
    solver, then, total = context.solver, draws.solved, draws.total
    cards_from_gin = np.maximum(then.fewest_unmatched - 1, 0)
    cards_gained = candidates.solved.fewest_unmatched[draws.candidate] - cards_from_gin
    deadwood_saved = candidates.solved.deadwood[draws.candidate] - then.after_discard
    makes_gin = then.after_discard == 0
    effects = {
        "melds a card": cards_gained > 0,
        "melds two cards": cards_gained > 1,
        "makes gin": makes_gin * 2,
        "leaves one card from gin": cards_from_gin <= 1,
        "leaves two cards from gin": cards_from_gin <= 2,
        "allows a knock": then.after_discard <= context.positions.rules.knock_limit[draws.position],
        "saves deadwood": deadwood_saved / 10,
    }
    # The draw after that: how many cards would then extend the melds, or make a new one.
    live = context.unseen[draws.position] & ~draws.hand
    extensions = draws.from_stock * count(solver.outs(draws.hand ^ then.unmatched) & live)
    new_melds = draws.from_stock * count(solver.outs(then.unmatched) & live)
    return {
        **{f"the next draw {name}": total(draws.from_stock * effect) * 5 for name, effect in effects.items()},
        **{f"their next discard {name}": total(draws.from_pile * effect) * 8 for name, effect in effects.items()},
        "deadwood saved by their idle cards": total(draws.idle_with_them * deadwood_saved) / 15,
        "gin cards among their idle cards": total(draws.idle_with_them * makes_gin),
        "live gin cards": total(makes_gin & (draws.from_stock > 0)) / 3,
        "extensions, one card from gin": total(extensions * (cards_from_gin <= 1)),
        "extensions, two cards from gin": total(extensions * (cards_from_gin == 2)),
        "extensions after a gain": total(extensions * (cards_gained > 0)),
        "new melds after a gain": total(new_melds * (cards_gained > 0)),
    }


def _unmatched_cards(context: FeatureContext, candidates: Candidates, draws: _MeldingDraws, slots: Array) -> Features:
    """Features by slot have a row for each."""
    cards, position, chances = index_of(slots), candidates.position, context.reading.cards
    values = context.solver.values[cards].astype(context.model.dtype)
    rescued = candidates.solved.unmatched[draws.candidate] & ~draws.solved.unmatched
    rescues = [rescued & slot[draws.candidate] != 0 for slot in slots]
    melded_by_stock = np.array([draws.total(draws.from_stock * rescue) for rescue in rescues])
    melded_by_pile = np.array([draws.total(draws.from_pile * rescue) for rescue in rescues])
    has_no_outs = (values > 0) & (melded_by_stock == 0)
    two_draw_melds = context.at(context.two_draw_melds, cards, position)
    wanted = context.at(chances.wanted, cards, position)
    lays_off = context.at(chances.lays_off, cards, position)
    after_layoffs = (values * (1 - lays_off)).sum(0)
    return {
        "value, by slot": values / 10,
        "melded by the next draw, by slot": melded_by_stock * 12,
        "melded by their next discard, by slot": melded_by_pile * 15,
        "melded by two draws, by slot": two_draw_melds,
        "wanted by them, by slot": wanted * 2,
        "could be laid off, by the first three slots": lays_off[:3] * 3,
        "points with no outs": (values * has_no_outs).sum(0) / 20,
        "cards with no outs": has_no_outs.sum(0) / 3,
        "deadwood after layoffs": after_layoffs / 30,
        "deadwood after layoffs, up to 12": np.minimum(after_layoffs, 12) / 6,
        "melded by two draws": two_draw_melds.sum(0) / 3,
        "wanted by them": wanted.sum(0),
    }


def _melds(context: FeatureContext, candidates: Candidates) -> Features:
    """What the opponent could lay off on them, and how they could grow."""
    solver, unmatched, unseen = context.solver, candidates.solved.unmatched, context.unseen[candidates.position]
    runs, fourths = solver.runs_and_fourths(candidates.cards ^ unmatched)
    ends = solver.run_outs(runs)
    beyond_ends = solver.run_outs(runs | ends & unseen) & ~ends
    candidate, opening = each_card(ends | fourths)
    idle_with_them = context.at(context.reading.cards.held_unmatched, opening, candidates.position[candidate])
    in_stock = context.at(context.reading.in_stock, opening, candidates.position[candidate])
    return {
        "cards that they could lay off": np.bincount(candidate, idle_with_them, len(runs)),
        "points that they could lay off": np.bincount(candidate, idle_with_them * solver.values[opening], len(runs))
        / 5,
        "chance to extend a meld": np.bincount(candidate, in_stock, len(runs)) * 6,
        "cards in runs": count(runs) / 6,
        "unseen cards beyond a run's end": count(beyond_ends & unseen) / 3,
        "own cards beyond a run's end": count(beyond_ends & unmatched),
    }


def _discard(context: FeatureContext, candidates: Candidates) -> Features:
    thrown, position, chances = candidates.thrown, candidates.position, context.reading.cards
    value, wanted = context.solver.values[thrown], context.at(chances.wanted, thrown, position)
    return {
        "the discard's value": value / 10,
        "the discard is low": np.maximum(5 - value, 0) * (value > 0) / 3,
        "the discard is wanted": wanted * 3,
        "points that the discard melds": wanted * value * 0.3,
        "the discard gives them gin": context.at(chances.makes_gin, thrown, position) * 8,
        "the discard extends their meld": context.at(chances.lays_off, thrown, position) * 3,
        "draws or passes": candidates.purpose == np.array([[DRAWING], [PASSING_FIRST], [PASSING_SECOND]]),
    }
