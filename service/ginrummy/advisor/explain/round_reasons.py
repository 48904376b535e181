"""The reasons that lie in the opponent's hand, the rules, the stock and the score. Their chances are estimates."""

from typing import Literal, NamedTuple

from ginrummy.advisor.evaluation import MoveValue, Override
from ginrummy.advisor.explain.card_reasons import a_draw_of
from ginrummy.advisor.explain.phrases import capitalized, doing, percent, spelled
from ginrummy.advisor.options import shown_points
from ginrummy.deck.card import Card
from ginrummy.words import amount, card_list, listed, rounded

SAFE, RISKY = 0.08, 0.3  # Chances that a discard melds for the opponent.
_FAIR_HOPE = 0.1  # Below this chance of gin, the cards for it are no reason to play on.


class Danger(NamedTuple):
    """The chance that a card melds for the opponent, and the `cards` of theirs that bear it out."""

    card: Card
    chance: float
    basis: Literal["impossible", "certain", "took", "threw", "none"]
    cards: int = 0

    def sentence(self) -> str:
        verdict = "a risk" if self.chance >= RISKY else "fairly safe"
        return f"{self.card.symbol} is {'safe' if self.basis == 'impossible' else verdict}: {self.clause()}."

    def clause(self) -> str:
        if self.basis == "impossible":
            return "the opponent cannot hold two cards that meld with it"
        if self.basis == "certain":
            return f"it melds with the opponent's {card_list(self.cards)}"
        if self.basis == "none":
            return f"it melds for the opponent {percent(self.chance)} of the time"
        evidence = f"the opponent {self.basis} {card_list(self.cards)}"
        return f"{evidence}, and {self.card.symbol} melds for them {percent(self.chance)} of the time"


class Safer(NamedTuple):
    safer: Danger
    riskier: Danger

    def sentence(self) -> str:
        safer, riskier = self.safer.card.symbol, self.riskier.card.symbol
        beside = f"against {percent(self.safer.chance)} for {safer}"
        if self.safer.basis == "impossible":
            beside = f"while {safer} cannot meld for them"
        elif self.riskier.basis == "certain":
            beside = f"while {safer} melds for them {percent(self.safer.chance)} of the time"
        risk = self.riskier._replace(basis="none") if self.riskier.basis == "threw" else self.riskier
        return f"{riskier} is riskier than {safer}: {risk.clause()}, {beside}."


class Collecting(NamedTuple):
    """The player's cards that the opponent may want, to go with those that they `took`."""

    took: int
    for_runs: int
    for_sets: int

    def sentence(self) -> str:
        aims = ((self.for_runs, "run"), (self.for_sets, "set"))
        wants = ", or ".join(f"your {card_list(cards, 'or')} for a {kind}" for cards, kind in aims if cards)
        return f"The opponent took {card_list(self.took)}, and may want {wants}."


class KnockRisk(NamedTuple):
    move: MoveValue
    opponent_deadwood: float
    hand_is_known: bool

    def sentence(self) -> str:
        knock = f"a knock with {self.move.deadwood}"
        if self.move.action == "take":
            knock = f"after {doing(self.move)}, {knock}"
        about = "" if self.hand_is_known else "probably about "
        theirs = f"The opponent's deadwood is {about}{rounded(self.opponent_deadwood, 0)}"
        return f"{theirs}, and {knock} is undercut {_how_often(self.move.undercut_chance)}."


class RiskierKnock(NamedTuple):
    worse: MoveValue
    better: MoveValue

    def sentence(self) -> str:
        worse = f"{capitalized(doing(self.worse, self.better))} is undercut {_how_often(self.worse.undercut_chance)}"
        return f"{worse}, and {doing(self.better, self.worse)} {_how_often(self.better.undercut_chance)}."


def _how_often(chance: float) -> str:
    return {0.0: "by no possible hand", 1.0: "by every possible hand"}.get(chance) or f"{percent(chance)} of the time"


class GinPays(NamedTuple):
    move: MoveValue
    bonus: int
    opponent_deadwood: float
    hand_is_known: bool
    multiplier: int

    def sentence(self) -> str:
        theirs = f"{'' if self.hand_is_known else 'probably about '}{rounded(self.opponent_deadwood, 0)}"
        doubled = ", and the spade upcard doubles both" if self.multiplier > 1 else ""
        gin = "Gin" if self.move.thrown else "Big gin"
        return f"{gin} cannot be undercut. It scores {self.bonus} plus the opponent's deadwood, {theirs}{doubled}."


class GinHopes(NamedTuple):
    """The chance of gin in playing on, and the draws that would make it at once."""

    move: MoveValue
    cards: int
    is_best: bool

    def sentence(self) -> str:
        ends_in_gin = f"ends in gin {percent(self.move.gin_chance)} of the time"
        if not self.is_best:
            return f"Playing on {ends_in_gin}, which is not worth the wait."
        if self.cards and self.move.gin_chance >= _FAIR_HOPE:
            return f"Playing on {ends_in_gin}, and {a_draw_of(self.cards)} would make it at once."
        return f"Playing on may bring a lower count or a chance to undercut, and it {ends_in_gin}."


class KnockLimit(NamedTuple):
    """An unusual limit, the `upcard` that set it, and a `deadwood` whose right to knock it decides."""

    limit: int
    upcard: Card | None
    deadwood: int | None

    def sentence(self) -> str:
        rule = f"the knock limit is {self.limit}" if self.limit else "only gin may go out"
        said = f"The first upcard was {self.upcard.symbol}, so {rule}" if self.upcard else f"Under these rules {rule}"
        if self.deadwood is None:
            return f"{said}."
        verdict = "too much" if self.deadwood > self.limit else "low enough"
        return f"{said}, and {self.deadwood} deadwood is {verdict} to knock."


class MeldsMatter(NamedTuple):
    """Why a discard that leaves more deadwood is the better one."""

    gin_only: KnockLimit

    def sentence(self) -> str:
        return f"{self.gin_only.sentence().removesuffix('.')}: melding every card matters more than holding low ones."


class Doubled(NamedTuple):
    upcard: Card

    def sentence(self) -> str:
        return f"The first upcard, {self.upcard.symbol}, is a spade, so this round's points are doubled."


class EndIsNear(NamedTuple):
    """`draws` is how many the player has left, if both players keep drawing."""

    stock_count: int
    draws: int
    turn: Literal["draw", "discard", "knock"]
    last_discard_knock: bool

    def sentence(self) -> str:
        stock = f"The stock is down to {spelled(self.stock_count, 'card')}"
        if self.turn == "knock":
            chance = "there is little time left" if self.draws else "this is probably your last chance"
            return f"{stock}, so {chance} to go out."
        if self.turn == "draw" and self.stock_count == 3:
            unless = "somebody goes out" if self.last_discard_knock else "you go out"
            return f"{stock}, so a draw now is the last of the round, and the hand is dead unless {unless}."
        if self.turn == "draw":
            return f"{stock}, so a draw now is probably your last."
        if self.draws:
            return f"{stock}, so you will probably draw only once more, and there is little time to meld."
        return f"{stock}, so the opponent has the last draw, and what matters is that they do not go out."


class EndsRound(NamedTuple):
    how: Literal["last_discard", "last_offer", "last_chance", "pass", "thrown_back"]

    def sentence(self) -> str:
        stock = "Only two cards are left in the stock"
        return {
            "last_discard": f"{stock}, so any discard ends the round with no score.",
            "last_offer": f"{stock}, so the hand is dead unless the opponent takes this discard and goes out.",
            "last_chance": f"{stock}, so this is the last chance to score.",
            "pass": f"{stock}, so the last discard is of use only for going out. Otherwise nobody scores.",
            "thrown_back": "The opponent just threw a card back, so doing the same kills the hand: nobody scores.",
        }[self.how]


class KeepsStock(NamedTuple):
    """A take that does nothing for the hand but spares a draw."""

    throws_back: bool

    def sentence(self) -> str:
        if self.throws_back:
            return "Throwing the same card back passes the turn without a draw."
        return "Taking it leaves the stock as it is, so the next draw falls to the opponent."


class NoChoice(NamedTuple):
    has_pile: bool

    def sentence(self) -> str:
        return (
            "Both players passed the upcard, so it may not be taken."
            if self.has_pile
            else "No face-up card was given, so there is none to take."
        )


class WinsGame(NamedTuple):
    def sentence(self) -> str:
        return "That wins the game."


class Needs(NamedTuple):
    mine: int
    theirs: int
    gin_wins: bool

    def sentence(self) -> str:
        gin = ", so gin would win it" if self.gin_wins else ""
        return f"You need {amount(self.mine, 'point')} for the game{gin}; the opponent needs {self.theirs}."


class PlaysForGame(NamedTuple):
    """The `richer` move scores more than the one chosen, but wins the game less often."""

    richer: MoveValue
    chosen: MoveValue

    def sentence(self) -> str:
        richer = capitalized(doing(self.richer, self.chosen))
        return f"{richer} would score more on average, but would win the game less often."


class ByRule(NamedTuple):
    """A rule picked the move, though another has the higher figures."""

    rule: Override
    passed_over: MoveValue

    def sentence(self) -> str:
        rule = "never passes up gin" if self.rule == "gin" else "does not keep the same cards going round"
        return f"By rule the advisor {rule}, although its estimate is higher for {doing(self.passed_over)}."


class TossUp(NamedTuple):
    move: MoveValue
    other: MoveValue

    def sentence(self) -> str:
        return f"It is a toss-up: {doing(self.other, self.move)} is about as good."


class Judgment(NamedTuple):
    """No fact that the advisor can name favors its move over this one."""

    other: MoveValue

    def sentence(self) -> str:
        return f"No single fact tells against {doing(self.other)}: the advisor's estimate for it is simply lower."


class Outlook(NamedTuple):
    """What the move is expected to bring, beside the next best unless that is a toss-up."""

    move: MoveValue
    next_best: MoveValue | None

    def sentence(self) -> str:
        move, other = self.move, self.next_best
        if move.win_chance == 0:
            return "The game is lost, whatever you do."
        if move.win_chance is None:
            said = f"Expect to {_points(move)} points on average"
            instead = f"would {_points(other)}" if other else ""
        else:
            said = f"Expect to win the game {percent(move.win_chance, 1)} of the time"
            instead = f"gives {percent(other.win_chance or 0, 1)}" if other else ""
        return f"{said}; {doing(other, move)} {instead}." if other else f"{said}."


def _points(move: MoveValue) -> str:
    points = shown_points(move.expected_points)
    return f"{'win' if points > -0.05 else 'lose'} {rounded(abs(points))}"


class Rough(NamedTuple):
    rules: tuple[str, ...]

    def sentence(self) -> str:
        return f"These figures are rough: the advisor has had little or no practice with {listed(self.rules, 'or')}."
