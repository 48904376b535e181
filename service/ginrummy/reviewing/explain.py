"""A review's sentences."""

from collections.abc import Iterator, Mapping, Sequence

from ginrummy.advisor.explain.phrases import doing
from ginrummy.advisor.grades import is_mistake, margin
from ginrummy.advisor.limits import unfamiliar
from ginrummy.reviewing.decisions import Judged, PlayerReview
from ginrummy.scoring.score import Score
from ginrummy.turns.explain import seat_name
from ginrummy.turns.moves import OPPONENT, Seat
from ginrummy.turns.replay import Violation
from ginrummy.turns.state import RoundState
from ginrummy.words import amount, listed


def explain_review(
    state: RoundState,
    scored: Score | None,
    violation: Violation | None,
    judged: Sequence[Judged],
    players: Mapping[Seat, PlayerReview],
) -> tuple[str, ...]:
    said = [_ending(state, scored)]
    if violation:
        said.append(f"The review stops at the move at index {violation.move}, which is illegal. {violation.detail}")
    for seat, player in players.items():
        said += _player(seat, player, [each for each in judged if each.decision.player == seat])
    said.append(
        "These figures are estimates. Each move is judged on what its player could see, not on how it turned out."
    )
    if unusual := list(unfamiliar(state.position())):
        said.append(f"They are rough here, since the advisor was not trained on {listed(unusual, 'or')}.")
    return tuple(said)


def _ending(state: RoundState, scored: Score | None) -> str:
    knocker, defender = seat_name(state.turn), seat_name(OPPONENT[state.turn])
    if state.knocker and state.hidden:
        return f"The {knocker} went out. There is no score, since the {seat_name(state.hidden)}'s cards were not shown."
    if scored is None:
        return "The hand is dead, so nobody scores." if state.phase == "over" else "The round is not over yet."
    went = {"gin": "went gin", "big_gin": "went big gin"}.get(scored.outcome, f"knocked with {scored.knocker.deadwood}")
    if scored.winner == "defender":
        return f"The {knocker} {went} and was undercut, so the {defender} scores {scored.points}."
    return f"The {knocker} {went}, and {f'scores {scored.points}' if scored.winner else 'tied, so nobody scores'}."


def _player(seat: Seat, player: PlayerReview, moves: list[Judged]) -> Iterator[str]:
    if moves:
        yield _errors_and_luck(seat, player, moves)
    if mistakes := [each for each in moves if is_mistake(each.decision.grade)]:
        _, evaluation, played = max(mistakes, key=lambda each: (each.decision.grade == "blunder", each.cost))
        better = f"{doing(evaluation.best, played)} was better{margin(evaluation, played)}"
        yield f"Their costliest move was {doing(played, evaluation.best)}, where {better}."
    if layoff := player.loss_by_kind.layoff:
        lost = amount(layoff, "point")
        yield f"The {seat_name(seat)}'s melds and layoffs at the end cost exactly {lost} against the best defense."


def _errors_and_luck(seat: Seat, player: PlayerReview, moves: list[Judged]) -> str:
    mistakes = amount(player.mistakes, "mistake") if player.mistakes else "no mistakes"
    gave_up = f"{player.loss:.1f} points"
    if moves[0].decision.win_loss is not None:  # The moves were graded for the game, and not by `loss`.
        gave_up = f"the equivalent of {sum(each.cost for each in moves):.1f} points"
    said = f"The {seat_name(seat)} made {mistakes} in {amount(player.choices, 'choice')}, and gave up {gave_up}."
    if all(each.decision.luck is None for each in moves):
        return said
    return (
        f"{said} Their draws were worth {abs(player.luck):.1f} {'more' if player.luck >= 0 else 'less'} than average."
    )
