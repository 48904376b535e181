"""A game's record, which hosts store: reading one into a game in play, and writing it out again."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from ginrummy.advisor.levels import LEVELS, Level
from ginrummy.checking import Check, conflict
from ginrummy.data import to_data
from ginrummy.errors import excerpt, quote, refusal
from ginrummy.hosting.game import GameState, opening_of, points_in_open_game, round_seed, with_row
from ginrummy.hosting.recorded_round import RecordedRound, RoundResult, read_round, read_round_start, written_result
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD
from ginrummy.sheet.game import Sheet
from ginrummy.sheet.reading import CheckedSheet, Game, read_sheet
from ginrummy.sheet.sides import wrong_count
from ginrummy.turns.deal import read_seed
from ginrummy.turns.moves import Seat
from ginrummy.turns.replay import Record, referee
from ginrummy.turns.scores import Scores
from ginrummy.values import choose, whole_number

RECORD_VERSION = 1
MOST_ROUNDS = 500


@dataclass(frozen=True, slots=True)
class GameComputer:
    """Which of a game's players is the computer, and how well it plays."""

    name: str
    level: Level = "expert"


@dataclass(frozen=True, slots=True, kw_only=True)
class GameRecord:
    """All that a host keeps of a game. It holds every card."""

    version: int = RECORD_VERSION
    players: tuple[str, ...]
    first_dealer_name: str | None = None
    rules: Rules = STANDARD
    computer: GameComputer | None = None
    seed: int | None = None
    rounds: tuple[RecordedRound, ...] = ()


GameRecordLike = GameRecord | Mapping[str, object]


class CheckedRecord(NamedTuple):
    """A record whose form is sound. None of its rounds has been played."""

    sheet: CheckedSheet
    computer: GameComputer | None
    seed: int | None
    rounds: tuple[RecordedRound, ...]

    @property
    def ends_on_paper(self) -> bool:
        """Whether the last round has only a result, so that there are no cards to show, and another round is due."""
        last = self.rounds[-1]
        has_only_result = last.seed is None and last.stock is None and len(self.sheet.entries) == len(self.rounds)
        return has_only_result and len(self.rounds) < MOST_ROUNDS and points_in_open_game(self.sheet) is not None


class RoundOfGame(NamedTuple):
    record: Record
    scores: Scores  # As the round began.
    names: dict[Seat, str]


def read_game_record(check: Check, given: object) -> CheckedRecord | None:
    check = check.within()
    if (record := check.part(GameRecord, given)) is None:
        return None
    check.optional(read_version, record.version, ("version",))
    seed = read_seed(check, record.seed)
    if (sheet := _read_empty_sheet(check, record)) is None:
        return None
    computer = _read_computer(check.within("computer"), record.computer, sheet)
    rounds, sheet = _read_rounds(check.within("rounds"), record.rounds, sheet, seed)
    return CheckedRecord(sheet=sheet, computer=computer, seed=seed, rounds=rounds) if check.passed else None


def _read_rounds(
    check: Check, given: object, sheet: CheckedSheet, seed: int | None
) -> tuple[tuple[RecordedRound, ...], CheckedSheet]:
    """The rounds' deals and moves, and the sheet with their results entered."""
    items = check.items(() if given is None else given, (), "rounds")
    if len(items) > MOST_ROUNDS:
        check.add(wrong_count(len(items), 0, MOST_ROUNDS, f"A game has {MOST_ROUNDS} rounds at most"))
        return (), sheet
    rounds = []
    for index, item in enumerate(items):
        here = check.within(index)
        if check.full or (round_ := here.part(RecordedRound, item)) is None:
            continue
        rounds.append(read_round(here, round_, sheet.rules, None if seed is None else round_seed(seed, index + 1)))
        if round_.result is not None:
            result = to_data(round_.result) if isinstance(round_.result, RoundResult) else round_.result
            sheet = with_row(here.within("result"), sheet, result) or sheet
        elif index < len(items) - 1:
            here.refuse("missing_field", ("result",), "Every round but the last is over, and needs its result.")
        elif check.passed and points_in_open_game(sheet) is None:
            here.add(conflict((), "The game was over before this round, so it cannot be in play."))
    return tuple(rounds), sheet


def read_version(given: object) -> int:
    if (version := whole_number(given, 1)) > RECORD_VERSION:
        detail = f"This record is of version {quote(version)}, and this release reads only version {RECORD_VERSION}."
        raise refusal("invalid_value", (), detail, given=excerpt(version), minimum=1, maximum=RECORD_VERSION)
    return version


def _read_empty_sheet(check: Check, record: GameRecord) -> CheckedSheet | None:
    heading = Game(players=record.players, rounds=(), first_dealer_name=record.first_dealer_name, rules=record.rules)
    sheet = read_sheet(check.within(), heading, None)
    if sheet and len(sheet.lineup.sides) != 2:
        check.within("players").add(wrong_count(len(sheet.lineup.sides), 2, 2, "A game is played by two players"))
        return None
    return sheet


def _read_computer(check: Check, given: object, sheet: CheckedSheet) -> GameComputer | None:
    if given is None or (computer := check.part(GameComputer, given)) is None:
        return None
    if computer.name is None:
        check.refuse("missing_field", ("name",), "The computer needs the name of one of the players.")
    player = sheet.lineup.find(check, computer.name, ("name",))
    level = check.optional(choose, computer.level, ("level",), LEVELS)
    return player and GameComputer(player.name, level or "expert")


def read_recorded_round(check: Check, game: object, index: object) -> RoundOfGame | None:
    """One round of a request's `game`: the last, unless its `round` says which."""
    if (record := read_game_record(check.within("game"), game)) is None:
        return None
    if not record.rounds:
        check.refuse("missing_field", ("game", "rounds"), "This game has no rounds yet.")
        return None
    last = len(record.rounds) - 1
    if (at := last if index is None else check.read(whole_number, index, ("round",), 0, last)) is None:
        return None
    round_ = record.rounds[at]
    start = read_round_start(check.within("game", "rounds", at), round_, record.sheet.rules)
    dealer, scores = opening_of(record.sheet, at)
    sides = record.sheet.lineup.sides
    names: dict[Seat, str] = {"dealer": sides[dealer].name, "non_dealer": sides[1 - dealer].name}
    return start and RoundOfGame(Record(start, list(round_.moves)), scores, names)


def resume(check: Check, record: CheckedRecord) -> GameState | None:
    """The game as a record with rounds leaves it. Only the last round is played again."""
    sheet, index, last = record.sheet, len(record.rounds) - 1, record.rounds[-1]
    here = check.within("rounds", index)
    if (start := read_round_start(here, last, sheet.rules)) is None:
        return None
    states, violation = referee(Record(start, list(last.moves)))
    dealer, scores = opening_of(sheet, index)
    game = GameState(
        sheet=sheet, seed=record.seed, rounds=record.rounds, round=states[-1], dealer=dealer, scores=scores
    )
    if index < len(sheet.entries):  # It has a result, which stands whatever its moves were.
        return game._replace(round=game.round._replace(phase="over"))
    if violation:
        detail = f"The record holds an illegal move. {violation.detail}"
        here.refuse("invalid_value", ("moves", violation.move), detail, violation=violation.code)
        return None
    return game.with_result() if game.turn is None else game


def write_record(game: GameState, computer: GameComputer | None, totalled: Sheet) -> GameRecord:
    """`totalled` is the game's sheet, whose rows have the cards of each result written out."""
    first_dealer, _ = opening_of(game.sheet, 0)
    results = map(written_result, game.sheet.entries, totalled.rounds)
    return GameRecord(
        players=game.names,
        first_dealer_name=game.names[first_dealer],
        rules=game.sheet.rules,
        computer=computer,
        seed=game.seed,
        rounds=tuple(replace(round_, result=next(results, None)) for round_ in game.rounds),
    )
