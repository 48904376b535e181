"""Grading every move of a round on what its player could see."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ginrummy.advisor.advice import evaluate, luck_of
from ginrummy.advisor.seen import is_in_sight
from ginrummy.asking import answers
from ginrummy.checking import Check
from ginrummy.declaring import AtMost, Loose, Sentences, shapes_of
from ginrummy.errors import refusal
from ginrummy.hosting.record import GameRecord
from ginrummy.reviewing.decisions import Decision, Judged, PlayerReview, judge, totals
from ginrummy.reviewing.explain import explain_review
from ginrummy.reviewing.of_a_game import RoundToReview, round_of_game
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.scoring.points import RoundOutcome
from ginrummy.scoring.score import Result, Score
from ginrummy.turns.moves import MOST_MOVES, OPPONENT, Move, Seat
from ginrummy.turns.replay import ReplayRequest, Violation, check_replay, final_score, outcome_of, referee
from ginrummy.turns.scores import Scores, check_scores
from ginrummy.turns.state import RoundState
from ginrummy.values import missing_field

_IN_ORDER_OF_PLAY: tuple[Seat, ...] = ("non_dealer", "dealer")
# Playing a position out is slow. A round that runs to the end of the stock has about eight such positions.
MOST_PLAYED_OUT = 40


@dataclass(frozen=True, slots=True)
class Review:
    violation: Annotated[Violation | None, "The first illegal move. The review stops before it."]
    outcome: Annotated[
        RoundOutcome | None, "How the round ended; null if it has not, or if a hand is hidden and not `shown`."
    ]
    decisions: Annotated[tuple[Decision, ...], "One for each legal move of a player whose hand is given."]
    dealer: Annotated[PlayerReview | None, "The dealer's totals; null if that hand is not given."]
    non_dealer: Annotated[PlayerReview | None, "The other player's totals; null if that hand is not given."]
    explanation: Sentences


@dataclass(frozen=True, kw_only=True)
class ReviewRequest(Scores, ReplayRequest):
    """A `/v1/replay` request, of a finished round or not; or a `game`, with any `round` and `name`."""

    moves: Annotated[Loose[Sequence[Move]], "Every move so far. Required without `game`.", AtMost(MOST_MOVES)] = None
    rules: RulesLike = None
    game: Annotated[Loose[GameRecord] | None, "A record from `/v1/play/game`. It stands for the other fields."] = None
    round: Annotated[int | None, "The index of the round of `game`; if left out, the last that is over."] = None
    name: Annotated[str | None, "For a round of `game` that is in play, the player from whose side it is seen."] = None

    @property
    def applied_rules(self) -> Rules:
        return self.game.rules if self.game else self.rules or STANDARD


@answers(ReviewRequest)
def review(request: ReviewRequest) -> Review:
    """Grade the moves up to the first illegal one, and tell luck from error. The figures are estimates.

    It takes a round as `replay` does, or else a `game`'s record and the index of a `round` in it.

    >>> reviewed = review(
    ...     dealer_hand="5H 6H JH QC QD QS 3D 4D 9S 10S",
    ...     non_dealer_hand="7H 8H 9H 10H KC KD KS AS 2C 5C",
    ...     first_upcard="AC",
    ...     moves=[Move("take"), Move("discard", "8H")],
    ... )
    >>> reviewed.decisions[1].grade, reviewed.decisions[1].best.action
    ('blunder', 'knock')
    """
    return grade_round(_round_of_game(request, request.game) if request.game else _round_alone(request))


def _round_of_game(request: ReviewRequest, game: GameRecord) -> RoundToReview:
    check = Check()
    of_a_round = (name for name in shapes_of(ReviewRequest) if name not in ("game", "round", "name", "rules"))
    check.refuse_beside("A game's record stands for the whole round", request, *of_a_round)
    if request.rules not in (None, game.rules):
        check.conflict(("rules",), "A game is reviewed under the rules in its record: leave out rules.")
    return round_of_game(check, game, request.round, request.name)


def _round_alone(request: ReviewRequest) -> RoundToReview:
    check, rules = Check(), request.applied_rules
    if request.round is not None or request.name is not None:
        check.refuse("missing_field", ("game",), '"round" and "name" are about a game\'s record: send "game" too.')
    if request.moves is None:
        check.add(missing_field("moves"))
        check.stop_if_failed()
    record = check_replay(check, request, rules)
    if record and record.start.met and record.start.met.my_score is not None:
        check.refuse_beside("The position has the scores", request, "dealer_score", "non_dealer_score")
        return RoundToReview(check.finish(record), Scores.at(record.start.met))
    check_scores(check, rules, dealer_score=request.dealer_score, non_dealer_score=request.non_dealer_score)
    return RoundToReview(check.finish(record), request)


def grade_round(asked: RoundToReview) -> Review:
    record, scores, names = asked
    states, violation = referee(record)
    last = states[-1]
    scored = final_score(last, record.defender)
    judged = _judge_moves(states, scores)
    players: dict[Seat, PlayerReview] = {}
    for seat in _IN_ORDER_OF_PLAY:
        if seat != record.start.hidden:
            layoff_loss = _layoff_loss(scored) if seat == OPPONENT[last.turn] else 0
            players[seat] = totals([each for each in judged if each.decision.player == seat], layoff_loss)
    return Review(
        violation=violation,
        outcome=outcome_of(last, scored),
        decisions=tuple(each.decision for each in judged),
        dealer=players.get("dealer"),
        non_dealer=players.get("non_dealer"),
        explanation=explain_review(last, scored, violation, judged, players, names),
    )


def _judge_moves(states: list[RoundState], scores: Scores) -> list[Judged]:
    """Every move that was made from a hand that is given."""
    history, hidden = states[-1].history, states[0].hidden
    positions = {
        index: state.position(*scores.seen_by(state.turn))
        for index, state in enumerate(states[:-1])
        if state.turn != hidden
    }
    if (slow := sum(map(is_in_sight, positions.values()))) > MOST_PLAYED_OUT:
        detail = (
            f"This round has {slow} moves in the last turns, and a review takes {MOST_PLAYED_OUT}. Send fewer moves."
        )
        raise refusal("too_many", ("moves",), detail, limit=MOST_PLAYED_OUT, count=slow)
    drawn = {index: card for index in positions if history[index].action == "draw" and (card := history[index].card)}
    luck = dict(zip(drawn, luck_of([(positions[index], card) for index, card in drawn.items()]), strict=True))
    evaluations = zip(positions, evaluate(list(positions.values())), strict=True)
    return [judge(index, history[index], evaluation, luck.get(index)) for index, evaluation in evaluations]


def _layoff_loss(scored: Score | None) -> int:
    """What the defense as declared cost against the best one."""
    if scored is None or scored.best_defense is None:
        return 0
    return _defender_gain(scored.best_defense) - _defender_gain(scored)


def _defender_gain(result: Result) -> int:
    return result.points if result.winner == "defender" else -result.points
