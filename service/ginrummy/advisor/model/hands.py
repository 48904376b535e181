"""The whole hands that the opponent could hold, and how likely each is."""

from itertools import combinations
from math import comb

import numpy as np

from ginrummy.advisor.batch.arrays import BITS, NO_CARD, Array, by_card, count, integers, ranks_paired, select, shuffled
from ginrummy.advisor.batch.positions import PositionBatch
from ginrummy.advisor.batch.solver import BatchSolver
from ginrummy.advisor.model.features import FeatureContext
from ginrummy.advisor.model.network import Features, stacked
from ginrummy.advisor.model.reading import forgotten_count
from ginrummy.advisor.seen import MOST_POSSIBLE_HANDS
from ginrummy.deck.card import COLUMN, WHOLE_DECK, cards_in


def can_be_listed(positions: PositionBatch) -> Array:
    pairs = zip(count(positions.unseen).tolist(), positions.hidden_count.tolist(), strict=True)
    return np.array([comb(unseen, hidden) <= MOST_POSSIBLE_HANDS for unseen, hidden in pairs], bool)


def listed_hands(known: int, unseen: int, hidden: int) -> Array:
    bits = [card.bit for card in cards_in(unseen)]
    return integers(known + sum(cards) for cards in combinations(bits, hidden))


def sampled_hands(solver: BatchSolver, positions: PositionBatch, position: Array, random: np.random.Generator) -> Array:
    """A hand for each entry of `position`, dealt from the unseen cards.

    A hand dealt from forty cards is seldom as good as one that was played for a whole round. So where cards are
    forgotten, it also draws and discards through the opponent's share of them.
    """
    known, hidden = positions.theirs.known[position], positions.hidden_count[position]
    turns = _imagined_turns(positions)[position]
    deck = BITS[shuffled(positions.unseen[position], random)]
    hands: Array = known | (deck * (np.arange(NO_CARD)[:, None] < hidden)).sum(0)
    for turn in range(turns.max(initial=0)):
        playing = np.flatnonzero(turns > turn)
        drawn = deck[hidden[playing] + turn, playing]
        held = hands[playing] | drawn
        thrown = solver.highest(solver.solve(held).unmatched & ~known[playing])
        hands[playing] = held ^ np.where(thrown != 0, thrown, drawn)
    return hands


def _imagined_turns(positions: PositionBatch) -> Array:
    return np.where(can_be_listed(positions), 0, forgotten_count(positions) // 2)


def hand_inputs(context: FeatureContext, position: Array, hands: Array) -> Array:
    """The hand net's inputs. Its output is the log of a hand's weight among the others of its position."""
    features = {
        **_hand_features(context, position, hands),
        **{name: rows.take(position, -1) for name, rows in _position_features(context).items()},
        **_features_against_the_player(context, position, hands),
    }
    return stacked(features, context.model.dtype)


def _hand_features(context: FeatureContext, position: Array, hands: Array) -> Features:
    solver, dtype = context.solver, context.model.dtype
    theirs, solved = select(context.positions.theirs, position), solver.solve(hands)
    unseen, outs = context.unseen[position], solver.outs(hands)
    idle = solved.unmatched & ~_paired(solved.unmatched)
    last = BITS[theirs.latest[0]]
    recent = np.bitwise_or.reduce(BITS[theirs.latest[1:3]])
    return {
        "deadwood": solved.deadwood / 30,
        "deadwood, up to 12": np.minimum(solved.deadwood, 12) / 6,
        "is gin": solved.deadwood == 0,
        "could have knocked": solved.deadwood <= context.positions.rules.knock_limit[position],
        "highest unmatched card": (solved.deadwood - solved.after_discard) / 10,
        "unmatched cards": count(solved.unmatched) / 4,
        "is one card from gin": solved.fewest_unmatched <= 1,
        "taken and unmatched": count(solved.unmatched & theirs.known),
        "idle cards": count(idle) / 2,
        "highest idle card": solver.highest_value(idle) / 10,
        "outs in their last discard": count(outs & last),
        "outs in the two before": count(outs & recent) / 2,
        "outs in their earlier discards": count(outs & theirs.thrown & ~last & ~recent) / 2,
        "outs that they passed over": count(outs & context.positions.pile[position] & ~theirs.thrown) / 2,
        "unseen outs": count(outs & unseen) / 2,
        "unseen outs for unmatched cards": count(solver.outs(solved.unmatched) & unseen) / 3,
        "the card net's log odds": (_log_odds(context).take(position, 1) * by_card(hands, dtype)).sum(0) / 3,
    }


def _features_against_the_player(context: FeatureContext, position: Array, hands: Array) -> Features:
    """Near the end the opponent can all but see this player's cards, and keeps those that would undercut a knock."""
    solver, own = context.solver, context.positions.hand
    mine, solved = solver.solve(own), solver.solve(hands)
    runs, fourths = (cards[position] for cards in solver.runs_and_fourths(own ^ mine.unmatched))
    defended = solver.defended(hands, runs, fourths)
    return {
        "deadwood after layoffs, up to 12": np.minimum(defended, 12) / 6,
        "deadwood after layoffs, up to 4": np.minimum(defended, 4) / 2,
        "points laid off": (solved.deadwood - defended) / 10,
        "would undercut": defended <= mine.after_discard[position],
        "unmatched cards that the player would meld": count(solved.unmatched & solver.outs(own)[position]),
        "outs that the player holds": count(solver.outs(hands) & own[position]) / 2,
        "outs for unmatched cards that the player holds": count(solver.outs(solved.unmatched) & own[position]) / 2,
        "is two cards from gin": solved.fewest_unmatched <= 2,
        "deadwood, up to 4": np.minimum(solved.deadwood, 4) / 2,
        "the player's deadwood": np.minimum(mine.after_discard, 12)[position] / 6,
    }


def _position_features(context: FeatureContext) -> Features:
    positions = context.positions
    return {
        "their nearness to going out": context.reading.within_marks,
        "their deadwood": context.reading.deadwood / 20,
        "stock": positions.stock_count / 20,
        "their last discard": context.solver.values[positions.theirs.latest[0]] / 10,
        "known cards": count(positions.theirs.known) / 3,
        "imagined turns": _imagined_turns(positions) / 6,
    }


def _log_odds(context: FeatureContext) -> Array:
    """By card and position, that an unseen card is held, against the average one."""
    unseen = by_card(context.unseen, context.model.dtype)
    held = np.clip(context.reading.cards.held, 0.02, 0.98)
    log_odds = np.log(held / (1 - held)) * unseen
    centered: Array = log_odds - unseen * log_odds.sum(0) / unseen.sum(0)
    return centered


def _paired(cards: Array) -> Array:
    """Those that share a rank with another of them, or lie within two ranks of one in its suit."""

    def up(some: Array) -> Array:
        return (some & ~(COLUMN << 12)) << 1 & WHOLE_DECK

    def down(some: Array) -> Array:
        return (some & ~COLUMN) >> 1

    near = up(cards) | up(up(cards)) | down(cards) | down(down(cards))
    paired: Array = cards & (near | ranks_paired(cards) * COLUMN)
    return paired
