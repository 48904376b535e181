"""Every reason's cards and figures, against a solver that shares nothing with the engine."""

import re
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from ginrummy import Hand, deal
from ginrummy.advisor.advice import evaluate
from ginrummy.advisor.explain import card_reasons, round_reasons
from ginrummy.advisor.explain.advice import explain_advice, reasons_against, reasons_for_best
from ginrummy.advisor.seen import is_in_sight
from ginrummy.turns.deal import start_of
from tests.advisor.positions import TABLES
from tests.naive import DECK, Naive

naive = cache(Naive)


def cards(bits):
    return set(Hand(bits))


def positions_of_round(seed, rules):
    """Played for low deadwood, with a take wherever that lowers it. Some rounds pass up their knocks and run long."""
    random, state = Random(seed), start_of(deal(seed=seed, rules=rules), rules)
    scores = [random.randrange(rules.target) for _ in range(2)] if seed % 3 == 0 else []
    solver = state.round_rules.solver
    while state.phase != "over":
        yield (position := state.position(*scores))
        moves = position.legal_moves()
        if position.phase == "discard":
            move = next(move for move in moves if move.action == "discard" or (seed % 2 and random.random() < 0.5))
        else:
            melds = moves[0].card and solver.deadwood(position.hand | moves[0].card.bit) < solver.deadwood(
                position.hand
            )
            move = moves[0 if melds or random.random() < 0.05 else -1]
        state = state.apply(move)


class Truth:
    """A method for each kind of reason, which fails unless what the reason says is so."""

    def __init__(self, evaluation):
        self.evaluation, self.position = evaluation, evaluation.position
        position, self.rules = self.position, self.position.round_rules.rules
        self.naive = naive(self.rules.ace_runs, self.rules.ace_value)
        self.deadwood, self.limit = self.naive.deadwood, position.round_rules.knock_limit
        self.hand, self.known, self.pile = (
            cards(position.hand),
            cards(position.opponent_known),
            set(position.discard_pile),
        )
        self.unseen = set(DECK) - self.hand - self.known - self.pile
        self.may_hold = self.known if len(self.known) == self.rules.hand_size else self.known | self.unseen

    def is_meld(self, meld):
        return frozenset(meld) in self.naive.melds

    def kept(self, move):
        kept = (self.hand | ({move.card} if move.action == "take" else set())) - {move.thrown}
        assert move.deadwood == self.deadwood(kept)
        return kept

    def unmatched_ways(self, hand):
        return [left for _, left in self.naive.laydowns(hand) if self.naive.count(left) == self.deadwood(hand)]

    def is_laid(self, meld, hand):
        return (
            self.is_meld(meld.cards)
            and set(meld.cards) <= hand
            and self.deadwood(hand - set(meld.cards)) == self.deadwood(hand)
        )

    def least_after(self, card, hand, may_throw_it=True):
        if may_throw_it and self.rules.big_gin_bonus and not self.deadwood(hand | {card}):
            return 0
        return min(self.deadwood((hand | {card}) - {thrown}) for thrown in (hand | {card} if may_throw_it else hand))

    def finishing(self, move, limit):
        kept = self.kept(move)
        return {card for card in self.unseen if self.least_after(card, kept) <= limit}

    def thirds(self, pair):
        return {card for card in DECK if card not in pair and self.is_meld({*pair, card})}

    def check_least(self, deadwood, is_least):
        allowed = self.hand - {self.position.round_rules.may_not_discard(self.position.taken)}
        assert not is_least or deadwood == min(self.deadwood(self.hand - {card}) for card in allowed)

    def check_breaks(self, card, meld):
        if meld:
            assert card in meld.cards
            assert self.is_laid(meld, self.hand)
            assert any(left & set(meld.cards) for left in self.unmatched_ways(self.hand - {card}))

    def Idle(self, card, deadwood, is_least):
        kept = self.hand - {card}
        assert deadwood == self.deadwood(kept)
        assert any(not any(self.thirds({card, other}) for other in left) for left in self.unmatched_ways(kept))
        self.check_least(deadwood, is_least)

    def Spare(self, card, meld, deadwood):
        assert card in meld.cards
        assert self.is_laid(meld, self.hand)
        assert deadwood == self.deadwood(self.hand - {card})
        assert any(not left & set(meld.cards) for left in self.unmatched_ways(self.hand - {card}))

    def Leaves(self, move, breaks, is_least):
        self.check_least(self.deadwood(self.kept(move)), is_least)
        self.check_breaks(move.card, breaks)

    def LeavesMore(self, worse, worse_deadwood, breaks, better, better_deadwood):
        assert (
            self.deadwood(self.hand - {worse})
            == worse_deadwood
            > better_deadwood
            == self.deadwood(self.hand - {better})
        )
        self.check_breaks(worse, breaks)

    def Competes(self, card, meld, rivals, contested):
        assert card in meld.cards
        assert self.is_meld(meld.cards)
        assert set(meld.cards) <= self.hand | {card}
        assert cards(contested) == {each for rival in rivals for each in rival.cards} & set(meld.cards) != set()
        for rival in rivals:
            assert self.is_laid(rival, self.hand - {card})
            assert self.deadwood(set(rival.cards) - set(meld.cards)), "The rival could spare the card."

    def WeakPairs(self, card, pairs, live, in_pile, with_opponent):
        assert {card in cards(pair) <= self.hand and bool(self.thirds(cards(pair))) for pair in pairs} == {True}
        thirds = {third for pair in pairs for third in self.thirds(cards(pair))}
        assert not thirds & self.hand
        assert [cards(live), cards(in_pile), cards(with_opponent)] == [
            thirds & place for place in (self.unseen, self.pile, self.known)
        ]

    def Outs(self, move, effect, kept, pairs, outs, rearranging):
        kept = cards(kept)
        for card in cards(outs | rearranging):
            assert card in self.unseen
            assert self.deadwood(kept | {card}) < self.deadwood(kept)
        assert all(any(card in self.thirds(cards(pair)) for pair in pairs) for card in cards(outs))
        assert all(cards(pair) <= kept for pair in pairs)
        assert all(move.card in cards(pair) for pair in pairs) if effect == "would give up" else kept == self.kept(move)

    def Finishers(self, move, limit, finishers, other, other_cards):
        assert limit in (0, self.limit)
        assert cards(finishers) == self.finishing(move, limit) != set()
        if other:
            assert cards(other_cards) == self.finishing(other, limit)
            assert len(cards(other_cards)) < len(cards(finishers))

    def NoFinishers(self, limit):
        assert (limit, self.finishing(self.evaluation.best, limit)) == (self.limit, set())

    def AllMelded(self):
        assert self.deadwood(self.hand) == 0

    def Takes(self, card, meld, thrown, before, after):
        kept = (self.hand | {card}) - {thrown}
        assert (card, before, after) == (self.position.discard_pile[-1], self.deadwood(self.hand), self.deadwood(kept))
        assert (card in meld.cards and self.is_laid(meld, kept)) if meld else after < before

    def FaceUp(self, card, meld, saved, costs_draw):
        assert (card, costs_draw) == (self.position.discard_pile[-1], self.position.phase == "draw")
        assert saved == self.deadwood(self.hand) - self.least_after(card, self.hand, may_throw_it=False)
        if meld:
            assert card in meld.cards
            assert self.is_meld(meld.cards)
            assert set(meld.cards) <= self.hand | {card}
        else:
            assert not any(card in self.thirds(pair) for pair in combinations(self.hand, 2)), "It does meld."

    def Lays(self, laydown):
        assert all(self.is_meld(meld.cards) for meld in laydown.melds)
        laid = [card for meld in laydown.melds for card in meld.cards]
        assert sorted([*laid, *cards(laydown.unmatched)]) == sorted(self.kept(self.evaluation.best))
        assert laydown.deadwood == self.naive.count(cards(laydown.unmatched)) <= self.limit

    def BlocksLayoffs(self, laid, other, blocked):
        for card in cards(blocked):
            assert card in self.may_hold
            assert [any(self.is_meld({card, *meld.cards}) for meld in melds) for melds in (laid, other)] == [
                False,
                True,
            ]

    def Danger(self, card, chance, basis, evidence):
        may_meld = any(meld - {card} <= self.may_hold for meld in self.naive.melds_with[card])
        does_meld = any(meld - {card} <= self.known for meld in self.naive.melds_with[card])
        assert (basis == "impossible", basis == "certain") == (not may_meld, does_meld)
        assert cards(evidence) <= (set(self.position.opponent_discards) if basis == "threw" else self.known)
        assert all(self.thirds({card, other}) for other in cards(evidence))
        assert basis in ("impossible", "certain") or chance == self.evaluation.danger(card)

    def Safer(self, safer, riskier):
        self.Danger(*safer)
        self.Danger(*riskier)
        assert safer.chance < riskier.chance

    def Collecting(self, took, for_runs, for_sets):
        assert cards(took) <= self.known
        assert cards(for_runs | for_sets) <= self.kept(self.evaluation.best)
        for wanted, shared in ((for_runs, "suit"), (for_sets, "rank")):
            for card in cards(wanted):
                alike = [other for other in cards(took) if getattr(other, shared) == getattr(card, shared)]
                assert any(self.thirds({card, other}) & self.may_hold for other in alike)

    def KnockRisk(self, move, opponent_deadwood, hand_is_known):
        assert move.goes_out
        assert 0 < self.deadwood(self.kept(move)) <= self.limit
        assert hand_is_known == (self.may_hold == self.known)

    def RiskierKnock(self, worse, better):
        assert worse.undercut_chance > better.undercut_chance
        assert max(self.deadwood(self.kept(move)) for move in (worse, better)) <= self.limit

    def GinPays(self, move, bonus, opponent_deadwood, hand_is_known, multiplier):
        kept, upcard = self.kept(move), self.position.round_rules.first_upcard
        assert self.deadwood(kept) == 0
        assert bonus == (self.rules.big_gin_bonus if len(kept) > self.rules.hand_size else self.rules.gin_bonus)
        assert multiplier == (2 if self.rules.spades_double and upcard.suit == "S" else 1)

    def GinHopes(self, move, finishers, is_best):
        assert not move.goes_out
        assert cards(finishers) == self.finishing(move, 0)

    def KnockLimit(self, limit, upcard, deadwood):
        assert limit == self.limit
        if upcard:
            assert self.rules.upcard_sets_limit
            assert limit == (self.rules.ace_upcard_limit if upcard.rank == 1 else upcard.rank)
        assert deadwood in (None, self.deadwood(self.kept(self.evaluation.best)))

    def MeldsMatter(self, gin_only):
        self.KnockLimit(*gin_only)
        assert self.limit == 0

    def Doubled(self, upcard):
        assert (self.rules.spades_double, upcard.suit) == (True, "S")

    def EndIsNear(self, stock_count, draws, turn, last_discard_knock):
        drawers = ["me", "them"] * 2 if self.position.phase == "draw" else ["them", "me"] * 2
        assert (stock_count, draws) == (self.position.stock_count, drawers[: stock_count - 2].count("me"))

    def EndsRound(self, how):
        assert self.position.opponent_threw_back if how == "thrown_back" else self.position.stock_count == 2

    def NoChoice(self, has_pile):
        assert len(self.position.legal_moves()) == 1

    def Needs(self, mine, theirs, gin_wins):
        assert (self.position.my_score + mine, self.position.opponent_score + theirs) == (self.rules.target,) * 2
        assert not gin_wins or mine <= self.rules.gin_bonus * self.position.round_rules.multiplier

    def WinsGame(self):
        assert self.evaluation.best.goes_out or self.deadwood(self.hand) == 0
        assert self.evaluation.best.win_chance == 1

    def PlaysForGame(self, richer, chosen):
        assert richer.expected_points > chosen.expected_points
        assert richer.win_chance < chosen.win_chance

    def ByRule(self, rule, passed_over):
        assert passed_over.utility > self.evaluation.best.utility

    def TossUp(self, move, other):
        assert move.utility - other.utility < self.position.round_rules.multiplier


WITHOUT_FACTS = {"KeepsStock", "Judgment", "Outlook", "Rough"}  # They quote the evaluation, or nothing.


def check_reasons(table, seeds, late=False):
    """How many reasons of each kind were checked."""
    kinds = Counter()
    positions = [position for seed in seeds for position in positions_of_round(seed, TABLES[table])]
    positions = [position for position in positions if late or not is_in_sight(position)]  # Those are slow.
    for index, evaluation in enumerate(evaluate(positions)):
        truth, others = Truth(evaluation), evaluation.moves[1:]
        against = reasons_against(evaluation, others[index % len(others)]) if others else []
        for reason in [*reasons_for_best(evaluation), *against]:
            kinds[kind := type(reason).__name__] += 1
            if kind not in WITHOUT_FACTS:
                getattr(truth, kind)(*reason)
            assert re.fullmatch(r"[A-Z0-9].*[^ ]\.", sentence := reason.sentence())
            assert not re.search(r"(?<![\d.])(100|0)(\.0)?%|None|  |_", sentence)
        assert not isinstance(reasons_for_best(evaluation)[0], round_reasons.Judgment)
        assert 2 <= len(explain_advice(evaluation)) <= 10
    return kinds


@pytest.mark.parametrize("table", ["oklahoma", "straight", "round the corner", "throwing back"])
def test_the_reasons_of_one_round_are_true(table):
    assert check_reasons(table, [1]).total() > 30


@pytest.mark.long
@pytest.mark.parametrize("table", TABLES)
def test_the_reasons_of_many_rounds_are_true(table):
    assert check_reasons(table, range(2, 10)).total() > 400
    assert check_reasons(table, [12], late=True)["EndIsNear"]


def test_every_kind_of_reason_has_its_check():
    classes = [kind for module in (card_reasons, round_reasons) for kind in vars(module).values()]
    kinds = {kind.__name__ for kind in classes if hasattr(kind, "sentence")}
    assert kinds - WITHOUT_FACTS == {name for name in vars(Truth) if name[0].isupper()}
