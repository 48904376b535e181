"""Refereeing a hosted round, playing the computer's seat, and giving each player a view."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ginrummy.advisor.advice import choose_move
from ginrummy.advisor.levels import LEVELS, Level
from ginrummy.checking import Check
from ginrummy.deck import CardLike, CardsLike
from ginrummy.hosting.view import View, view_of
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.scoring.sides import DefenderLike
from ginrummy.solver.melds import Meld
from ginrummy.turns.deal import read_start
from ginrummy.turns.moves import SEATS, CheckedMove, MoveLike, Seat, read_moves
from ginrummy.turns.replay import Record, Violation, final_score, referee
from ginrummy.turns.scores import Scores, read_scores
from ginrummy.values import choose


@dataclass(frozen=True, slots=True)
class Computer:
    """The seat that the computer plays, and how well."""

    player: Seat
    level: Level = "expert"


@dataclass(frozen=True, slots=True, eq=False)
class PlayedMove(CheckedMove):
    """A move that was accepted, as it is to be sent next time."""

    melds: tuple[Meld, ...] | None = None
    player: Seat = "non_dealer"


@dataclass(frozen=True, slots=True)
class Views:
    dealer: View
    non_dealer: View


@dataclass(frozen=True, slots=True)
class Play:
    moves: tuple[PlayedMove, ...]
    violation: Violation | None
    views: Views


class HostedRound(NamedTuple):
    record: Record
    computer: Computer | None
    scores: Scores


def play(
    *,
    seed: int | None = None,
    dealer_hand: CardsLike | None = None,
    non_dealer_hand: CardsLike | None = None,
    first_upcard: CardLike | None = None,
    stock: CardsLike | None = None,
    moves: Iterable[MoveLike] = (),
    defender: DefenderLike | None = None,
    computer: Computer | Mapping[str, object] | None = None,
    dealer_score: int | None = None,
    non_dealer_score: int | None = None,
    rules: RulesLike = STANDARD,
) -> Play:
    """Play the moves, and then the computer's. Only a view, or a violation, is safe to show to its player.

    >>> table = play(seed=1, moves=[Move("draw", player="non_dealer")], computer=Computer("dealer"))
    >>> table.views.non_dealer.history[0].card, table.views.dealer.history[0].card
    ('10C', None)
    """
    dealt = {
        "dealer_hand": dealer_hand,
        "non_dealer_hand": non_dealer_hand,
        "first_upcard": first_upcard,
        "stock": stock,
    }
    scores = {"dealer_score": dealer_score, "non_dealer_score": non_dealer_score}
    return host(
        check_play(
            Check(), seed=seed, moves=moves, defender=defender, computer=computer, rules=rules, **scores, **dealt
        )
    )


def check_play(
    check: Check,
    *,
    seed: object = None,
    moves: object = None,
    defender: object = None,
    computer: object = None,
    dealer_score: object = None,
    non_dealer_score: object = None,
    rules: object = None,
    **dealt: Any,
) -> HostedRound:
    rules = read_rules(check, rules)
    start = read_start(check, rules, hosted=True, seed=seed, **dealt)
    read = read_moves(check, () if moves is None else moves, hosted=True)
    seat = None if computer is None else _read_computer(check.within("computer"), computer)
    scores = Scores(*read_scores(check, rules, dealer_score=dealer_score, non_dealer_score=non_dealer_score))
    return HostedRound(Record(check.finish(start), read, defender), seat, scores)


def _read_computer(check: Check, given: object) -> Computer | None:
    if (computer := check.part(Computer, given)) is None:
        return None
    player = check.read(choose, computer.player, ("player",), SEATS)
    level = check.optional(choose, computer.level, ("level",), LEVELS)
    return player and Computer(player, level or "expert")


def host(hosted: HostedRound) -> Play:
    record, computer, scores = hosted
    states, violation = referee(record)
    state, moves = states[-1], record.moves[: len(states) - 1]
    while computer and not violation and state.phase != "over" and state.turn == computer.player:
        moves.append(choose_move(state.position(*scores.seen_by(state.turn)), computer.level))
        state = state.apply(moves[-1])

    scored = final_score(state, record.defender)
    laid = state.knocker and state.knocker.melds
    played = (
        PlayedMove(move.action, move.card, laid if move.action in ("knock", "big_gin") else None, past.player)
        for move, past in zip(moves, state.history, strict=True)
    )
    return Play(tuple(played), violation, Views(*(view_of(state, seat, scores, scored) for seat in SEATS)))
