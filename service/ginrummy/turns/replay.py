"""Refereeing a round from its deal and its moves."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, NamedTuple

from ginrummy.asking import answers, read_part
from ginrummy.checking import Check
from ginrummy.deck.card import Card, bits_of, cards_in
from ginrummy.deck.checks import check_hand
from ginrummy.deck.hand import Hand
from ginrummy.deck.notation import CardsLike
from ginrummy.declaring import AtMost, Loose, ReadBy, as_given, one_of_codes
from ginrummy.errors import step_at
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.scoring.declared import check_defender
from ginrummy.scoring.points import RoundOutcome
from ginrummy.scoring.score import CheckedRound, Score, write_up
from ginrummy.scoring.showdown import show_down
from ginrummy.scoring.sides import Defender
from ginrummy.turns.deal import CARDS_OF_A_DEAL, GivenDeal, check_start
from ginrummy.turns.explain import IllegalMove, seat_name
from ginrummy.turns.given_position import check_position
from ginrummy.turns.moves import MOST_MOVES, OPPONENT, LegalMove, Move, Phase, Seat, check_moves
from ginrummy.turns.position import SeenPosition
from ginrummy.turns.scores import Scores
from ginrummy.turns.state import VIOLATION_CODES, DeadReason, RoundState


@dataclass(frozen=True, slots=True)
class Violation:
    """The illegal move at index `move`. `detail` is for people, and `code` and `params` are for programs."""

    move: Annotated[int, "The index of the illegal move."]
    code: Annotated[str, one_of_codes(VIOLATION_CODES)]
    detail: Annotated[str, "Why it is illegal, in a sentence."]
    params: Annotated[
        Mapping[str, object],
        "The facts behind `detail`, for programs, such as a knock's `limit`. They name no hidden card.",
    ] = field(hash=False)


@dataclass(frozen=True, slots=True)
class OnTheTable:
    """What both players can see of a round."""

    phase: Annotated[Phase, "What the player on turn has to do."]
    turn: Annotated[Seat | None, "Who moves next; null once the round is over."]
    discard_pile: Annotated[tuple[Card, ...], "The discard pile, top card last."]
    stock_count: Annotated[int, "How many cards are left in the stock."]
    draws_left: Annotated[int, "How many more cards may be drawn from the stock before the hand is dead."]
    outcome: Annotated[RoundOutcome | None, "How the round ended; null until then, or with no score for a hidden hand."]
    knocked_by: Annotated[Seat | None, "Who went out."]
    score: Annotated[Score | None, "The score, with both hands, once somebody has gone out."]
    dead_reason: Annotated[
        DeadReason | None,
        "Why the hand is dead: the stock ran out, each player in turn threw back the card just taken, or the round "
        "reached its 500th move. Otherwise null.",
    ]


@dataclass(frozen=True, slots=True)
class Replay(OnTheTable):
    violation: Annotated[Violation | None, "The first illegal move. The other fields give the state just before it."]
    dealer_hand: Annotated[Hand | None, "The dealer's cards now; null while that hand is hidden."]
    non_dealer_hand: Annotated[Hand | None, "The other player's cards now; null while that hand is hidden."]
    legal_moves: Annotated[
        tuple[LegalMove, ...],
        "Each is valid as the next move: going out first, then the best discards. For a hidden hand, a discard and a "
        "knock are listed once, with no card.",
    ]
    position: Annotated[
        SeenPosition | None, "What the player on turn knows; null at the end, or if that hand is hidden."
    ]
    opponent_known: Annotated[
        Hand | None, "Where a hand is left out, the cards that it took from the pile and still holds."
    ]


class RoundRecord(NamedTuple):
    """A round's deal and moves. `defender` and `shown` are used only once somebody has gone out."""

    start: RoundState
    moves: Sequence[Move]
    defender: object = None
    shown: Collection[Card] | None = None


DefenseAsPlayed = Annotated[
    Loose[Defender] | None,
    "The defender's `melds` and `layoffs`. Read only once somebody has gone out.",
    ReadBy(as_given),
]


@dataclass(frozen=True, kw_only=True)
class ReplayRequest(GivenDeal):
    """A deal's reply, a `seed`, one hand and the upcard, or a `position`; and the `moves` from there."""

    moves: Annotated[Loose[Sequence[Move]], "Every move so far. The non-dealer is first.", AtMost(MOST_MOVES)]
    defender: DefenseAsPlayed = None
    shown: Annotated[CardsLike | None, "A hidden player's cards at the end. With them, the round is scored."] = None
    position: Annotated[
        Loose[SeenPosition] | None, "Stands for the deal in a round met in the middle. The other hand is hidden."
    ] = None
    rules: RulesLike = STANDARD


@answers(ReplayRequest)
def replay(request: ReplayRequest) -> Replay:
    """Play the moves up to the first illegal one. `defender` holds the melds and layoffs as played.

    One hand may be left out. The round is then scored only with `shown`, that player's cards at the end.
    For a round that is met in the middle, a `position` as `advice` takes it stands for the deal.

    >>> state = replay(
    ...     dealer_hand="5H 6H JH QC QD QS 3D 4D 9S 10S",
    ...     non_dealer_hand="7H 8H 9H 10H KC KD KS AS 2C 5C",
    ...     first_upcard="AC",
    ...     moves=[Move("take"), Move("knock", "5C")],
    ... )
    >>> state.phase, state.knocked_by, state.score.points
    ('over', 'non_dealer', 22)
    """
    check = Check()
    record = check.finish(check_replay(check, request, request.rules))
    states, violation = referee(record)
    state = states[-1]
    hidden = record.start.hidden
    position = state.position(*Scores.at(state.met).seen_by(state.turn))
    return Replay(
        **on_the_table(state, record.defender),
        violation=violation,
        dealer_hand=None if state.hidden == "dealer" else Hand(state.dealer_hand),
        non_dealer_hand=None if state.hidden == "non_dealer" else Hand(state.non_dealer_hand),
        legal_moves=tuple(state.legal_moves()),
        position=position.written_out() if state.phase != "over" and state.turn != hidden else None,
        opponent_known=hidden and Hand(state.known_to(OPPONENT[hidden])),
    )


def check_replay(check: Check, request: ReplayRequest, rules: Rules) -> RoundRecord | None:
    if request.position is None:
        start = check_start(check, request, rules)
    else:
        check.refuse_beside("A position stands for the deal", request, "seed", *CARDS_OF_A_DEAL)
        start = RoundState.met_at(check_position(check.within("position"), rules, request.position))
    check_moves(check, request.moves, one_sided=bool(start and start.hidden))
    if start and request.shown and not start.hidden:
        check.conflict(("shown",), 'Both hands are known from the deal, so leave out "shown".')
    return start and RoundRecord(start, request.moves, request.defender, request.shown)


def referee(record: RoundRecord) -> tuple[list[RoundState], Violation | None]:
    """The state at the deal and after each legal move, and the first illegal one."""
    states = [record.start]
    for index, move in enumerate(record.moves):
        try:
            after = step_at(("moves", index), states[-1].apply, move)
            if after.knocker and record.shown:  # Now that both hands are known, going out is checked in full.
                before, named = _with_hand_shown(states[-1], move, after, record.shown)
                after = step_at(("moves", index), before.apply, named)
        except IllegalMove as illegal:
            return states, Violation(index, illegal.code, illegal.detail, illegal.params)
        states.append(after)
    return states, None


def _with_hand_shown(
    before: RoundState, move: Move, end: RoundState, shown: Collection[Card]
) -> tuple[RoundState, Move]:
    """The state `before` the move that went out, with no hand hidden, and that move."""
    seat: Seat = "dealer" if end.hidden == "dealer" else "non_dealer"
    known, held, size = before.hand(seat), bits_of(shown), before.round_rules.rules.hand_size
    discard = 0
    if end.turn == seat:
        if move.action == "knock" and move.card is None and known & ~held:
            move = replace(move, card=cards_in(known & ~held)[0])  # A known card that is not shown went face down.
        discard = move.card.bit if move.card else 0
        size += move.action == "big_gin" or bool(discard & held)  # The discard may be listed with the others.

    check = Check()
    check_hand(check, shown, (size,), ("shown",))
    for index, card in enumerate(shown):
        if not card.bit & (known | before.stock):
            detail = f"{card} is {end.whereabouts(card)}, so the {seat_name(seat)} cannot hold it."
            check.refuse("duplicate_card", ("shown", index), detail, card=card)
    if missing := known & ~held & ~discard:
        detail = f"After these moves the {seat_name(seat)} still holds {Hand(missing)}, which is not among these cards."
        check.conflict(("shown",), detail, cards=list(cards_in(missing)))
    return check.finish(before.revealing((held | discard) & before.stock)._replace(hidden=None)), move


def on_the_table(state: RoundState, defender: object = None) -> dict[str, Any]:
    """The fields of `OnTheTable`."""
    scored = final_score(state, defender)
    return {
        "phase": state.phase,
        "turn": None if state.phase == "over" else state.turn,
        "discard_pile": state.discard_pile,
        "stock_count": state.stock_count,
        "draws_left": state.draws_left,
        "outcome": outcome_of(state, scored),
        "knocked_by": state.turn if state.knocker else None,
        "score": scored,
        "dead_reason": state.dead_reason,
    }


def outcome_of(state: RoundState, scored: Score | None) -> RoundOutcome | None:
    """None while the round goes on, and where it cannot be scored because a hand is hidden."""
    if scored:
        return scored.outcome
    return "dead" if state.phase == "over" and not state.knocker else None


def final_score(state: RoundState, defender: object = None) -> Score | None:
    """None until somebody has gone out, or with a hand hidden. Without the `defender`'s play, the best is assumed."""
    if defender is None or state.knocker is None or state.hidden:
        return (showdown := state.showdown()) and write_up(showdown)
    check, hand = Check().within("defender"), state.hand(OPPONENT[state.turn])
    side = check.finish(check.attempt(read_part, Defender, defender))
    if side.hand and bits_of(side.hand) != hand:
        check.conflict(("hand",), f"After these moves the defender holds {Hand(hand)}.", actual=cards_in(hand))
    declared = check.finish(check_defender(check, replace(side, hand=Hand(hand)), state.round_rules, knocker_hand=0))
    played = show_down(state.round_rules, state.knocker, declared)
    return write_up(CheckedRound(state.round_rules, state.knocker, declared, played))
