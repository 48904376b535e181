"""A review's sentences."""

from collections.abc import Iterator, Mapping, Sequence

from ginrummy.advisor.explain.phrases import doing
from ginrummy.advisor.grades import is_mistake, margin
from ginrummy.advisor.limits import unfamiliar
from ginrummy.reviewing.decisions import Judged, PlayerReview
from ginrummy.scoring.score import Score
from ginrummy.turns.explain import seat_name
from ginrummy.turns.moves import OPPONENT, SEATS, Seat
from ginrummy.turns.replay import Violation
from ginrummy.turns.state import RoundState
from ginrummy.words import amount, listed, rounded


def explain_review(
    state: RoundState,
    scored: Score | None,
    violation: Violation | None,
    judged: Sequence[Judged],
    players: Mapping[Seat, PlayerReview],
    names: Mapping[Seat, str] | None,
) -> tuple[str, ...]:
    """A name may be "You", so the verbs that follow one are in the past."""
    from_one_side = {seat: "you" if seat in players else "the opponent" for seat in SEATS}
    objects = names or (from_one_side if len(players) == 1 else {seat: f"the {seat_name(seat)}" for seat in SEATS})
    subjects = names or {seat: who.capitalize() for seat, who in objects.items()}
    said = [_ending(state, scored, knocker=subjects[state.turn], defender=objects[OPPONENT[state.turn]])]
    if violation:
        said.append(f"The review stops at the move at index {violation.move}, which is illegal. {violation.detail}")
    for seat, player in players.items():
        said += _player(
            subjects[seat], objects[seat], player, [each for each in judged if each.decision.player == seat]
        )
    said.append(
        "These figures are estimates. Each move is judged on what its player could see, not on how it turned out."
    )
    if unusual := list(unfamiliar(state.position())):
        said.append(f"They are rough here, since the advisor was not trained on {listed(unusual, 'or')}.")
    return tuple(said)


def _ending(state: RoundState, scored: Score | None, knocker: str, defender: str) -> str:
    if state.knocker and state.hidden:
        return f"{knocker} went out. There is no score, since the opponent's cards were not shown."
    if scored is None:
        return "The hand is dead, so nobody scores." if state.phase == "over" else "The round is not over yet."
    went = {"gin": "went gin", "big_gin": "went big gin"}.get(scored.outcome, f"knocked with {scored.knocker.deadwood}")
    if scored.winner == "defender":
        return f"{knocker} {went}, but {defender} undercut that and scored {scored.points}."
    return f"{knocker} {went}, and {f'scored {scored.points}' if scored.winner else 'tied, so nobody scored'}."


def _player(subject: str, who: str, player: PlayerReview, moves: list[Judged]) -> Iterator[str]:
    if moves:
        mistakes = amount(player.mistakes, "mistake") if player.mistakes else "no mistakes"
        choices = amount(player.choices, "choice")
        yield f"{subject} made {mistakes} in {choices}, and gave up {rounded(player.loss)} points."
    if any(each.decision.luck is not None for each in moves):
        way = "more" if player.luck >= 0 else "less"
        yield f"{subject} drew cards worth {rounded(abs(player.luck))} {way} than average."
    if errors := [each for each in moves if is_mistake(each.decision.grade)]:
        _, evaluation, played = max(errors, key=lambda each: (each.decision.grade == "blunder", each.cost))
        better = f"{doing(evaluation.best, played)} was better{margin(evaluation, played)}"
        yield f"The costliest move by {who} was {doing(played, evaluation.best)}, where {better}."
    if layoff := player.loss_by_kind.layoff:
        yield f"{subject} gave up exactly {amount(layoff, 'point')} at the end, against the best melds and layoffs."
