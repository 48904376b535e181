"""A game's record, which hosts store, and the checks on it. None of its rounds is played here."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import Annotated

from ginrummy.asking import read_part
from ginrummy.checking import Check
from ginrummy.deck.card import DECK, Card
from ginrummy.deck.hand import Hand
from ginrummy.declaring import Between, Loose, ReadBy, shapes_of
from ginrummy.errors import excerpt, quote, refusal
from ginrummy.hosting.play import ComputersLevel
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.scoring.declared_melds import check_melds
from ginrummy.sheet.entries import Entry
from ginrummy.sheet.game import Row, Sheet
from ginrummy.sheet.hollywood import enter_wins
from ginrummy.sheet.reading import CheckedSheet, FirstDealer, Game, Resigned, check_sheet
from ginrummy.sheet.rounds import Round
from ginrummy.sheet.seating import Seats
from ginrummy.sheet.sides import Lineup, check_lineup
from ginrummy.solver.melds import Meld, MeldBook, meld_book
from ginrummy.turns.deal import CARDS_OF_A_DEAL, LARGEST_SEED, GivenDeal, Seed, check_start
from ginrummy.turns.moves import GOING_OUT, MOST_MOVES, SEATS, Action, PlayedMove, check_moves
from ginrummy.values import whole_number

RECORD_VERSION = 1
LONGEST_GAME = 500  # Rounds.

# Every request carries all the moves of a game. These are nearly all of them, and looking one up is ten times as
# fast as reading it.
_PLAIN_ACTIONS: list[tuple[Action, Card | None]] = [
    ("pass", None),
    ("draw", None),
    *(("take", card) for card in DECK),
    *(("discard", card) for card in DECK),
]
_PLAIN_MOVES: dict[tuple[object, ...], PlayedMove] = {
    (action, card, None, seat): PlayedMove(action, card, player=seat)
    for seat in SEATS
    for action, card in _PLAIN_ACTIONS
}
_MOVE_FIELDS = shapes_of(PlayedMove).keys()


def _read_move(given: object) -> PlayedMove:
    with suppress(KeyError, TypeError):  # A list cannot be looked up.
        if isinstance(given, dict) and given.keys() <= _MOVE_FIELDS:
            return _PLAIN_MOVES[tuple(map(given.get, _MOVE_FIELDS))]
    return read_part(PlayedMove, given)


def _read_version(given: object) -> int:
    if (version := whole_number(given, 1)) > RECORD_VERSION:
        detail = f"This record is of version {quote(version)}, and this release reads only version {RECORD_VERSION}."
        raise refusal("invalid_value", (), detail, given=excerpt(version), minimum=1, maximum=RECORD_VERSION)
    return version


@dataclass(frozen=True, kw_only=True)
class RecordedRound(GivenDeal):
    """A round of a game: a `seed` or the deal's four fields, its moves, and its `result` once it is over."""

    dealer_name: Annotated[str | None, "Who holds `dealer_hand`. If left out, it follows from the results."] = None
    moves: Annotated[
        Loose[Sequence[Annotated[PlayedMove, ReadBy(_read_move)]]], "Every move so far.", Between(0, MOST_MOVES)
    ] = ()
    result: Annotated[Loose[Round] | None, "The round's row of the sheet. Every round but the last needs it."] = None

    @property
    def has_cards(self) -> bool:
        return self.seed is not None or any(getattr(self, name) for name in CARDS_OF_A_DEAL)


@dataclass(frozen=True, slots=True)
class GameComputer:
    """The player whose moves the computer makes."""

    name: Annotated[str, "One of the `players`."]
    level: ComputersLevel = "expert"


@dataclass(frozen=True)
class GameRecord:
    """All that a host keeps of a game. It holds every card."""

    players: Annotated[Sequence[str], "Two different names.", Between(2, 2)]
    _: KW_ONLY
    version: Annotated[
        int, "The version of the record's format; 1 if left out.", Between(1, RECORD_VERSION), ReadBy(_read_version)
    ] = RECORD_VERSION
    first_dealer_name: FirstDealer = None
    rules: RulesLike = STANDARD
    computer: Annotated[Loose[GameComputer] | None, "The computer's player. Without it, both are people."] = None
    seed: Annotated[Seed, "For tests: every deal follows from it. Leave it out for random deals."] = None
    # The engine reads a long game's rounds several times as fast as marshmallow would.
    rounds: Annotated[
        Loose[Sequence[Annotated[RecordedRound, ReadBy(partial(read_part, RecordedRound))]]],
        "The rounds, oldest first. A new game has none.",
        Between(0, LONGEST_GAME),
    ] = ()
    resigned_name: Resigned = None

    def seed_of_round(self, index: int) -> int | None:
        """Adding the round's number to the seed would give neighboring games the same deals."""
        if self.seed is None:
            return None
        return (
            int.from_bytes(hashlib.sha256(f"gin-rummy:game:{self.seed}:{index + 1}".encode()).digest()) & LARGEST_SEED
        )


def check_record(check: Check, given: GameRecord) -> tuple[GameRecord, CheckedSheet] | None:
    """The record as a reply writes it, but for its results; and the sheet that they make."""
    check = check.within()
    if (lineup := check_lineup(check, given.players, None)) is None:
        return None
    computer = given.computer
    if computer and (player := lineup.find(check, computer.name, ("computer", "name"))):
        computer = replace(computer, name=player.name)
    rounds = [_check_round(check.within("rounds", index), given, index, lineup) for index in range(len(given.rounds))]
    if not check.passed or (sheet := sheet_of(check, replace(given, rounds=rounds))) is None:
        return None
    if len(rounds) > len(sheet.entries) and points_in_open_game(sheet._replace(resigned=None)) is None:
        detail = "The game was over before this round, so it cannot be in play."
        check.conflict(("rounds", len(rounds) - 1), detail)
    dealers = [lineup.sides[seats.dealer].name for seats in (*sheet.seats, sheet.next_seats)]
    record = GameRecord(
        given.players,
        first_dealer_name=dealers[0],
        rules=given.rules,
        computer=computer,
        seed=given.seed,
        rounds=tuple(
            replace(round_, dealer_name=dealer) if round_.has_cards and not round_.dealer_name else round_
            for round_, dealer in zip(rounds, dealers, strict=False)
        ),
        resigned_name=sheet.resigned and sheet.resigned.name,
    )
    return record, sheet


def _check_round(check: Check, record: GameRecord, index: int, lineup: Lineup) -> RecordedRound:
    given, book = record.rounds[index], meld_book(record.rules.ace_runs)
    if given.result is None and index < len(record.rounds) - 1:
        check.refuse("missing_field", ("result",), "Every round but the last is over, and needs its result.")
    check_moves(check, given.moves)
    moves = tuple(
        move if move.melds is None else replace(move, melds=_melds_laid(check.within("moves", n, "melds"), move, book))
        for n, move in enumerate(given.moves)
    )
    dealer = lineup.find(check, given.dealer_name, ("dealer_name",))
    round_ = RecordedRound(seed=given.seed, dealer_name=dealer and dealer.name, moves=moves, result=given.result)
    if not any(getattr(given, name) for name in CARDS_OF_A_DEAL):
        was_played_on_paper = given.result and not moves
        return round_ if round_.has_cards or was_played_on_paper else replace(round_, seed=record.seed_of_round(index))
    if (start := check_start(check, given, record.rules, hosted=True)) is None:
        return round_
    hands = Hand(start.dealer_hand), Hand(start.non_dealer_hand)
    return replace(
        round_, dealer_hand=hands[0], non_dealer_hand=hands[1], first_upcard=given.first_upcard, stock=given.stock
    )


def _melds_laid(check: Check, move: PlayedMove, book: MeldBook) -> tuple[Meld, ...] | None:
    """Some clients send an empty list for null."""
    return check_melds(check, move.melds, book) if move.action in GOING_OUT else None


def sheet_of(check: Check, record: GameRecord) -> CheckedSheet | None:
    """A round that was dealt keeps its dealer, whatever is corrected before it."""
    results = [
        replace(round_.result, dealer_name=round_.result.dealer_name or round_.dealer_name)
        for round_ in record.rounds
        if round_.result
    ]
    game = Game(record.players, results, first_dealer_name=record.first_dealer_name, resigned_name=record.resigned_name)
    sheet = check_sheet(check, game, record.rules, under=("result",))
    if sheet and len(record.rounds) > len(results) and (dealer := record.rounds[-1].dealer_name):
        return sheet._replace(next_seats=Seats(record.players.index(dealer)))
    return sheet


def points_in_open_game(sheet: CheckedSheet) -> list[int] | None:
    """Each player's points toward the target, in the first game that is still open. None if all are over."""
    columns, _ = enter_wins(sheet)
    return next((column.toward_target for column in columns if not column.ending), None)


def with_results_written_out(record: GameRecord, sheet: CheckedSheet, totalled: Sheet) -> GameRecord:
    """Whatever short forms they came in."""

    def written_out(given: Round, entry: Entry, row: Row) -> Round:
        kept = Round(
            first_upcard=given.first_upcard,
            dealer_name=given.dealer_name and row.dealer_name,
            written_totals=entry.written_totals,
            id=given.id,
        )
        if row.score and entry.named:
            return replace(kept, knocker_name=entry.named.name, knocker=row.score.knocker, defender=row.score.defender)
        return replace(
            kept, winner_name=row.winner_name, outcome=row.outcome, final_points=row.points if row.winner_name else None
        )

    over = (
        replace(round_, result=round_.result and written_out(round_.result, entry, row))
        for round_, entry, row in zip(record.rounds, sheet.entries, totalled.rounds, strict=False)
    )
    return replace(record, rounds=(*over, *record.rounds[len(sheet.entries) :]))
