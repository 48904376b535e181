"""One round of a game's record. It is read into the form that a reply writes, and is not played."""

from dataclasses import dataclass, replace
from typing import cast

from ginrummy.checking import Check
from ginrummy.deck import DECK, Card
from ginrummy.deck.checks import read_card
from ginrummy.deck.hand import Hand
from ginrummy.hosting.play import PlayedMove
from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import rules_of_round
from ginrummy.scoring.declared_melds import read_melds
from ginrummy.scoring.sides import PlayedDefender, PlayedKnocker
from ginrummy.sheet.entries import Entry, RowOutcome
from ginrummy.sheet.game import Row
from ginrummy.sheet.sides import wrong_count
from ginrummy.turns.deal import read_seed, read_start
from ginrummy.turns.moves import MOST_MOVES, SEATS, Action, Seat, read_move
from ginrummy.turns.state import RoundState
from ginrummy.values import unless_empty

# Every request carries all the moves of a game. These are nearly all of them, and looking one up is ten times as
# fast as reading it.
_PLAIN_ACTIONS: list[tuple[Action, Card | None]] = [
    ("pass", None),
    ("draw", None),
    *(("take", card) for card in DECK),
    *(("discard", card) for card in DECK),
]
_PLAIN_MOVES: dict[tuple[object, ...], PlayedMove] = {
    (seat, action, card): PlayedMove(action, card, player=seat) for seat in SEATS for action, card in _PLAIN_ACTIONS
}
_MOVE_FIELDS = {"player", "action", "card", "melds"}


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundResult:
    """A row of the sheet, under the names that `game` takes. A round that was played has its cards, or is dead."""

    knocker_name: str | None = None
    knocker: PlayedKnocker | None = None
    defender: PlayedDefender | None = None
    winner_name: str | None = None
    outcome: RowOutcome | None = None
    final_points: int | None = None
    first_upcard: Card | None = None
    dealer_name: str | None = None
    written_totals: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordedRound:
    """A round of a game's record: its `seed` or its deal, its moves, and its row of the sheet once it is over."""

    seed: int | None = None
    dealer_hand: Hand | None = None
    non_dealer_hand: Hand | None = None
    first_upcard: Card | None = None
    stock: tuple[Card, ...] | None = None
    moves: tuple[PlayedMove, ...] = ()
    result: RoundResult | None = None


def read_round(check: Check, given: RecordedRound, rules: Rules, usual_seed: int | None) -> RecordedRound:
    """The round's deal and moves. Its `result` is for the sheet to read."""
    moves = _read_moves(check.within("moves"), given.moves, rules)
    cards = given.dealer_hand, given.non_dealer_hand, given.first_upcard, given.stock
    if all(unless_empty(part) is None for part in cards):
        return RecordedRound(seed=usual_seed if given.seed is None else read_seed(check, given.seed), moves=moves)
    if (start := read_round_start(check, given, rules)) is None or not check.passed:
        return RecordedRound()
    return RecordedRound(
        dealer_hand=Hand(start.dealer_hand),
        non_dealer_hand=Hand(start.non_dealer_hand),
        first_upcard=read_card(check, given.first_upcard, ("first_upcard",)),
        stock=start.stock_order,
        moves=moves,
    )


def read_round_start(check: Check, round_: RecordedRound, rules: Rules) -> RoundState | None:
    return read_start(
        check,
        rules,
        hosted=True,
        seed=round_.seed,
        dealer_hand=round_.dealer_hand,
        non_dealer_hand=round_.non_dealer_hand,
        first_upcard=round_.first_upcard,
        stock=round_.stock,
    )


def _read_moves(check: Check, given: object, rules: Rules) -> tuple[PlayedMove, ...]:
    items = check.items(() if given is None else given, (), "moves")
    if len(items) > MOST_MOVES:
        check.add(wrong_count(len(items), 0, MOST_MOVES, f"A round has {MOST_MOVES} moves at most"))
        return ()
    moves = (_plain_move(item) or _read_move(check.within(index), item, rules) for index, item in enumerate(items))
    return tuple(move for move in moves if move)


def _plain_move(given: object) -> PlayedMove | None:
    """A move with no melds that is spelled as a reply spells it."""
    if not (isinstance(given, dict) and given.keys() <= _MOVE_FIELDS and given.get("melds") is None):
        return None
    try:
        return _PLAIN_MOVES.get((given.get("player"), given.get("action"), given.get("card")))
    except TypeError:  # A list or an object cannot be looked up.
        return None


def _read_move(check: Check, given: object, rules: Rules) -> PlayedMove | None:
    if check.full or (move := read_move(check, given, hosted=True)) is None:
        return None
    book = rules_of_round(rules).solver.book
    melds = None if move.melds is None else read_melds(check, move.melds, book, ("melds",))
    return PlayedMove(move.action, move.card, melds, cast(Seat, move.player))


def written_result(entry: Entry, row: Row) -> RoundResult:
    """A row of the sheet, whatever short forms it came in."""
    first_upcard = read_card(Check(), entry.given.first_upcard, ())
    common = RoundResult(
        first_upcard=first_upcard, dealer_name=entry.dealer and entry.dealer.name, written_totals=entry.written_totals
    )
    if row.score and entry.named:
        return replace(common, knocker_name=entry.named.name, knocker=row.score.knocker, defender=row.score.defender)
    if row.winner_name:
        return replace(common, winner_name=row.winner_name, outcome=row.outcome, final_points=row.points)
    return replace(common, outcome=row.outcome)
