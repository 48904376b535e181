"""Refereeing a hosted round, playing the computer's seat, and giving each player a view."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ginrummy.advisor.advice import choose_move
from ginrummy.advisor.levels import Level
from ginrummy.asking import answers
from ginrummy.checking import Check
from ginrummy.declaring import AtMost, Loose
from ginrummy.hosting.view import View, views_of
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.turns.deal import GivenDeal, check_start
from ginrummy.turns.moves import GOING_OUT, MOST_MOVES, PlayedMove, Seat, check_moves
from ginrummy.turns.replay import DefenseAsPlayed, RoundRecord, Violation, referee
from ginrummy.turns.scores import Scores, check_scores
from ginrummy.turns.state import RoundState

ComputersLevel = Annotated[Level, "How well it plays; `expert` if left out."]


@dataclass(frozen=True, slots=True)
class Computer:
    """The seat that the computer plays."""

    player: Annotated[Seat, "Its seat."]
    level: ComputersLevel = "expert"


@dataclass(frozen=True, slots=True)
class Views:
    dealer: Annotated[View, "For the dealer alone."]
    non_dealer: Annotated[View, "For the other player alone."]


@dataclass(frozen=True, slots=True)
class Play:
    moves: Annotated[
        tuple[PlayedMove, ...],
        "The moves accepted, and then the computer's: what to send next time. For the host alone.",
    ]
    violation: Annotated[Violation | None, "The first illegal move. It is safe to forward to the player who moved."]
    views: Annotated[Views, "What each player may see."]


@dataclass(frozen=True, kw_only=True)
class PlayRequest(Scores, GivenDeal):
    """A deal with its `stock`, or a `seed` in place of the deal's four fields; and the moves so far."""

    moves: Annotated[Loose[Sequence[PlayedMove]], "The last reply's `moves`, and any new one.", AtMost(MOST_MOVES)] = ()
    defender: DefenseAsPlayed = None
    computer: Annotated[Loose[Computer] | None, "The computer's seat. Without it, both players are people."] = None
    rules: RulesLike = STANDARD


@answers(PlayRequest)
def play(request: PlayRequest) -> Play:
    """Play the moves, and then the computer's. Only a view, or a violation, is safe to show to its player.

    >>> table = play(seed=1, moves=[Move("draw", player="non_dealer")], computer=Computer("dealer"))
    >>> table.views.non_dealer.history[0].card, table.views.dealer.history[0].card
    ('10C', None)
    """
    check = Check()
    start = check_start(check, request, request.rules, hosted=True)
    check_moves(check, request.moves)
    check_scores(check, request.rules, dealer_score=request.dealer_score, non_dealer_score=request.non_dealer_score)
    states, violation = referee(RoundRecord(check.finish(start), request.moves))
    state = states[-1] if violation else after_computer(states[-1], request.computer, request)
    views = views_of(state, request, request.defender)
    return Play(moves_played(state), violation, Views(views["dealer"], views["non_dealer"]))


def after_computer(state: RoundState, computer: Computer | None, scores: Scores) -> RoundState:
    """It plays until it is the other player's turn, or the round is over."""
    while computer and state.phase != "over" and state.turn == computer.player:
        state = state.apply(choose_move(state.position(*scores.seen_by(state.turn)), computer.level))
    return state


def moves_played(state: RoundState) -> tuple[PlayedMove, ...]:
    """As the host is to send them next time. A draw does not name its card, which follows from the deal."""
    laid = state.knocker and state.knocker.melds
    return tuple(
        PlayedMove(
            move.action,
            None if move.action == "draw" else move.card,
            laid if move.action in GOING_OUT else None,
            player=move.player,
        )
        for move in state.history
    )
