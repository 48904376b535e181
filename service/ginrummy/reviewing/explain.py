"""A review's sentences."""

from collections.abc import Iterator, Mapping

from ginrummy.advisor.evaluation import Evaluation, MoveValue
from ginrummy.advisor.explain.advice import why_better
from ginrummy.advisor.explain.phrases import doing, sentence
from ginrummy.advisor.limits import unfamiliar
from ginrummy.reviewing.grades import Decision, PlayerReview, is_mistake
from ginrummy.scoring.score import Score
from ginrummy.turns.explain import seat_name
from ginrummy.turns.moves import OPPONENT, Seat
from ginrummy.turns.replay import Violation
from ginrummy.turns.state import RoundState
from ginrummy.words import amount, listed


def explain_decision(evaluation: Evaluation, played: MoveValue, loss: float, win_loss: float | None) -> tuple[str, ...]:
    best = evaluation.moves[0]
    lead = sentence(f"{doing(best)} was better than {doing(played)}, by {_cost(loss, win_loss)}")
    return lead, *why_better(evaluation, best, played)


def explain_review(
    state: RoundState,
    scored: Score | None,
    violation: Violation | None,
    decisions: tuple[Decision, ...],
    players: Mapping[Seat, PlayerReview],
) -> tuple[str, ...]:
    said = [_ending(state, scored)]
    if violation:
        said.append(f"The review stops at the move at index {violation.move}, which is illegal. {violation.detail}")
    for seat, player in players.items():
        said += _player(seat, player, [decision for decision in decisions if decision.player == seat])
    said.append(
        "These figures are estimates. Each move is judged on what its player could see, not on how it turned out."
    )
    if unusual := list(unfamiliar(state.position())):
        said.append(f"They are rough here, since the advisor was not trained on {listed(unusual, 'or')}.")
    return tuple(said)


def _ending(state: RoundState, scored: Score | None) -> str:
    if scored is None:
        return "The hand is dead, so nobody scores." if state.phase == "over" else "The round is not over yet."
    knocker, defender = seat_name(state.turn), seat_name(OPPONENT[state.turn])
    went = {"gin": "went gin", "big_gin": "went big gin"}.get(scored.outcome, f"knocked with {scored.knocker.deadwood}")
    if scored.winner == "defender":
        return f"The {knocker} {went} and was undercut, so the {defender} scores {scored.points}."
    return f"The {knocker} {went}, and {f'scores {scored.points}' if scored.winner else 'tied, so nobody scores'}."


def _player(seat: Seat, player: PlayerReview, decisions: list[Decision]) -> Iterator[str]:
    if not decisions:
        return
    mistakes = amount(player.mistakes, "mistake") if player.mistakes else "no mistakes"
    said = f"The {seat_name(seat)} made {mistakes}, and gave up {player.loss:.1f} points against the best moves."
    if any(decision.luck is not None for decision in decisions):
        said += f" Their draws were worth {abs(player.luck):.1f} {'more' if player.luck >= 0 else 'less'} than average."
    yield said
    worst = max(decisions, key=lambda decision: decision.loss if decision.win_loss is None else decision.win_loss)
    if is_mistake(worst.grade):
        cost = _cost(worst.loss, worst.win_loss)
        yield f"Their costliest move was {doing(worst.played)}, where {doing(worst.best)} was better by {cost}."


def _cost(loss: float, win_loss: float | None) -> str:
    if win_loss is None:
        return f"about {loss:.1f} points"
    return f"about {100 * win_loss:.1f} percentage points in the chance to win the game"
