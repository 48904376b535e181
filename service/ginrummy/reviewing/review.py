"""Grading every move of a round on what its player could see."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ginrummy.advisor.advice import evaluate, luck_of
from ginrummy.advisor.evaluation import Evaluation
from ginrummy.advisor.seen import is_in_sight
from ginrummy.checking import Check, conflict
from ginrummy.deck import CardLike, CardsLike
from ginrummy.hosting.record import GameRecordLike, read_recorded_round
from ginrummy.reviewing.decisions import Decision, Judged, PlayerReview, judge, totals
from ginrummy.reviewing.explain import explain_review
from ginrummy.rules.presets import RulesLike, read_rules
from ginrummy.scoring.points import RoundOutcome
from ginrummy.scoring.score import Result, Score
from ginrummy.scoring.sides import DefenderLike
from ginrummy.turns.deal import refuse_beside
from ginrummy.turns.moves import OPPONENT, MoveLike, Seat
from ginrummy.turns.position import Position, SeenPosition
from ginrummy.turns.replay import Record, Violation, final_score, outcome_of, read_record, referee
from ginrummy.turns.scores import Scores, read_scores
from ginrummy.turns.state import RoundState
from ginrummy.values import missing_field

_IN_ORDER_OF_PLAY: tuple[Seat, ...] = ("non_dealer", "dealer")
_MOST_PLAYED_OUT = 8  # For each player. A round that runs to the end of the stock has about four such positions each.
_LONGEST_NATURAL_ROUND = 120  # Moves. Drawing the whole stock takes 58, so a longer round is mostly trading cards.


@dataclass(frozen=True, slots=True)
class Review:
    violation: Violation | None
    outcome: RoundOutcome | None
    decisions: tuple[Decision, ...]
    dealer: PlayerReview | None
    non_dealer: PlayerReview | None
    explanation: tuple[str, ...]


class CheckedReview(NamedTuple):
    record: Record
    scores: Scores


def review(
    *,
    dealer_hand: CardsLike | None = None,
    non_dealer_hand: CardsLike | None = None,
    first_upcard: CardLike | None = None,
    moves: Iterable[MoveLike] | None = None,
    stock: CardsLike | None = None,
    defender: DefenderLike | None = None,
    dealer_score: int | None = None,
    non_dealer_score: int | None = None,
    rules: RulesLike | None = None,
    seed: int | None = None,
    shown: CardsLike | None = None,
    position: SeenPosition | Mapping[str, object] | None = None,
    game: GameRecordLike | None = None,
    round: int | None = None,
) -> Review:
    """Grade the moves up to the first illegal one, and tell luck from error. The figures are estimates.

    It takes a round as `replay` does, or else a `game`'s record and the index of a `round` in it, by default the last.

    >>> reviewed = review(
    ...     dealer_hand="5H 6H JH QC QD QS 3D 4D 9S 10S",
    ...     non_dealer_hand="7H 8H 9H 10H KC KD KS AS 2C 5C",
    ...     first_upcard="AC",
    ...     moves=[Move("take"), Move("discard", "8H")],
    ... )
    >>> reviewed.decisions[1].grade, reviewed.decisions[1].best.action
    ('blunder', 'knock')
    """
    checked = check_review(
        Check(),
        dealer_hand=dealer_hand,
        non_dealer_hand=non_dealer_hand,
        first_upcard=first_upcard,
        moves=moves,
        stock=stock,
        defender=defender,
        dealer_score=dealer_score,
        non_dealer_score=non_dealer_score,
        rules=rules,
        seed=seed,
        shown=shown,
        position=position,
        game=game,
        round=round,
    )
    return grade_round(checked)


def check_review(
    check: Check, *, game: object = None, round: object = None, rules: object = None, **fields: Any
) -> CheckedReview:
    if game is None:
        if round is not None:
            check.refuse("missing_field", ("game",), '"round" is an index into a game\'s record: send "game" too.')
        return check.finish(_read_round(check, rules, **fields))
    refuse_beside(check, "A game's record stands for the whole round", **fields)
    recorded = read_recorded_round(check, game, round)
    if recorded and rules is not None and read_rules(check, rules) != recorded.record.start.round_rules.rules:
        check.add(conflict(("rules",), "A game is reviewed under the rules in its record: leave out rules."))
    record, scores, _ = check.finish(recorded)
    return CheckedReview(record, scores)


def _read_round(
    check: Check,
    given_rules: object,
    *,
    moves: object = None,
    dealer_score: object = None,
    non_dealer_score: object = None,
    **round_: Any,
) -> CheckedReview | None:
    if moves is None:
        check.misread(missing_field("moves"))
    rules = read_rules(check, given_rules)
    record = read_record(check, rules, moves=() if moves is None else moves, **round_)
    given_scores = {"dealer_score": dealer_score, "non_dealer_score": non_dealer_score}
    if record and record.start.met and record.start.met.my_score is not None:
        refuse_beside(check, "The position has the scores", **given_scores)
        return CheckedReview(record, Scores.at(record.start.met))
    scores = Scores(*read_scores(check, rules, **given_scores))
    return record and CheckedReview(record, scores)


def grade_round(checked: CheckedReview) -> Review:
    record, scores = checked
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
        explanation=explain_review(last, scored, violation, judged, players),
    )


def _judge_moves(states: list[RoundState], scores: Scores) -> list[Judged]:
    """Every move that was made from a hand that is given."""
    history, hidden = states[-1].history, states[0].hidden
    positions = {
        index: state.position(*scores.seen_by(state.turn))
        for index, state in enumerate(states[:-1])
        if state.turn != hidden
    }
    drawn = {index: card for index in positions if history[index].action == "draw" and (card := history[index].card)}
    luck = dict(zip(drawn, luck_of([(positions[index], card) for index, card in drawn.items()]), strict=True))
    played_out = _to_play_out(positions, len(history))
    evaluations: dict[int, Evaluation] = {}
    for play_out in (False, True):
        indexes = [index for index in positions if (index in played_out) == play_out]
        evaluations.update(
            zip(indexes, evaluate([positions[index] for index in indexes], play_out=play_out), strict=True)
        )
    return [judge(index, history[index], evaluations[index], luck.get(index)) for index in positions]


def _to_play_out(positions: Mapping[int, Position], moves: int) -> set[int]:
    """Each player's last positions of those that advice would play out, which is slow. The networks judge the rest."""
    most = _MOST_PLAYED_OUT if moves <= _LONGEST_NATURAL_ROUND else 1
    chosen: set[int] = set()
    for seat in _IN_ORDER_OF_PLAY:
        in_sight = [index for index, position in positions.items() if position.seat == seat and is_in_sight(position)]
        chosen.update(in_sight[-most:])
    return chosen


def _layoff_loss(scored: Score | None) -> int:
    """What the defense as declared cost against the best one."""
    if scored is None or scored.best_defense is None:
        return 0
    return _defender_gain(scored.best_defense) - _defender_gain(scored)


def _defender_gain(result: Result) -> int:
    return result.points if result.winner == "defender" else -result.points
