"""Hosting a whole game, at one call a move."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Literal, NamedTuple, cast, get_args

from ginrummy.advisor.advice import choose_move
from ginrummy.checking import Check, conflict
from ginrummy.deck import CardLike
from ginrummy.errors import refusal
from ginrummy.hosting.game import GameState
from ginrummy.hosting.record import MOST_ROUNDS, GameComputer, GameRecord, read_game_record, resume, write_record
from ginrummy.hosting.recorded_round import RecordedRound
from ginrummy.hosting.view import View, view_of
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.scoring.declared_melds import MeldLike
from ginrummy.scoring.points import RoundOutcome
from ginrummy.sheet.game import Sheet, total_sheet
from ginrummy.sheet.sides import Lineup
from ginrummy.turns.explain import IllegalMove
from ginrummy.turns.moves import Action, CheckedMove, Move, Seat, read_move
from ginrummy.turns.replay import Violation, final_score
from ginrummy.values import choose, unless_empty

GameAction = Literal[Action, "deal"]
GAME_ACTIONS: tuple[GameAction, ...] = get_args(GameAction)


@dataclass(frozen=True, slots=True)
class GameMove:
    """A move in a game, by the player of this `name`. Anybody may `deal`, so that needs no name."""

    action: GameAction
    card: CardLike | None = None
    melds: Iterable[MeldLike] | None = None
    name: str | None = None


@dataclass(frozen=True, slots=True)
class PlayerView:
    name: str
    seat: Seat
    view: View


@dataclass(frozen=True, slots=True, kw_only=True)
class GameSheet(Sheet):
    """A sheet with its rules, as `/v1/game` replies."""

    rules: Rules


@dataclass(frozen=True, slots=True)
class PlayedGame:
    record: GameRecord
    views: tuple[PlayerView, ...]
    violation: Violation | None
    sheet: GameSheet
    finished: bool


class _PlayersMove(NamedTuple):
    player: int
    move: CheckedMove


class HostedGame(NamedTuple):
    game: GameState
    just_dealt: bool
    computer: GameComputer | None
    move: _PlayersMove | Literal["deal"] | None


def play_game(
    players: Sequence[str],
    *,
    first_dealer_name: str | None = None,
    computer: GameComputer | Mapping[str, object] | None = None,
    rounds: Iterable[RecordedRound | Mapping[str, object]] = (),
    seed: int | None = None,
    version: int | None = None,
    move: GameMove | Mapping[str, object] | None = None,
    rules: RulesLike = STANDARD,
) -> PlayedGame:
    """Start a game, or go on from its record: make the `move`, and then the computer's. The record holds every card.

    >>> table = play_game(["North", "South"], first_dealer_name="South", computer=GameComputer("South"))
    >>> table = play_game(**to_data(table.record), move=GameMove("draw", name="North"))
    >>> [(player.name, len(player.view.hand)) for player in table.views], table.finished
    ([('North', 11), ('South', 10)], False)
    """
    checked = check_game(
        Check(),
        players=players,
        first_dealer_name=first_dealer_name,
        computer=computer,
        rounds=rounds,
        seed=seed,
        version=version,
        move=move,
        rules=rules,
    )
    return host_game(checked)


def check_game(check: Check, *, move: object = None, **given: object) -> HostedGame:
    record = read_game_record(check, given)
    read = None if move is None else _read_move(check.within("move"), move, record.sheet.lineup if record else Lineup())
    record = check.finish(record)
    if record.rounds and not record.ends_on_paper:
        return HostedGame(
            game=check.finish(resume(check, record)), just_dealt=False, computer=record.computer, move=read
        )
    if record.rounds and read == "deal":  # The round that it asks for is dealt here.
        read = None
    game = GameState.dealt(record.sheet, record.seed, record.rounds)
    return HostedGame(game=game, just_dealt=True, computer=record.computer, move=read)


def _read_move(check: Check, given: object, lineup: Lineup) -> _PlayersMove | Literal["deal"] | None:
    if (move := check.part(GameMove, given)) is None:
        return None
    player = lineup.find(check, move.name, ("name",))
    action = check.read(choose, move.action, ("action",), GAME_ACTIONS)
    if action == "deal":
        extra = [name for name in ("card", "melds") if unless_empty(getattr(move, name)) is not None]
        check.add(*(conflict((name,), f'"deal" takes no {name}.') for name in extra))
        return "deal"
    if action is None:
        return None
    if move.name is None:
        check.refuse("missing_field", ("name",), "A move needs the name of its player, which the host must set.")
    card = None if action == "draw" else move.card  # A guess at the card must learn nothing.
    read = read_move(check, Move(action, card, move.melds), hosted=False)
    return _PlayersMove(player.side, read) if player and read else None


def host_game(hosted: HostedGame) -> PlayedGame:
    game, computer, violation = hosted.game, hosted.computer, None
    if hosted.just_dealt:
        game = _after_computer(game, computer)
    try:
        game = _after_computer(_after_move(game, hosted.move), computer)
    except IllegalMove as illegal:
        violation = Violation(len(game.rounds[-1].moves), illegal.code, illegal.detail, illegal.params)

    sheet = total_sheet(game.sheet)
    return PlayedGame(
        record=write_record(game, computer, sheet),
        views=_views(game, sheet),
        violation=violation,
        sheet=GameSheet(**{field.name: getattr(sheet, field.name) for field in fields(sheet)}, rules=game.sheet.rules),
        finished=sheet.finished,
    )


def _after_move(game: GameState, move: _PlayersMove | Literal["deal"] | None) -> GameState:
    if move is None:
        return game
    if move != "deal":
        return game.apply(replace(move.move, player=game.seat(move.player)))
    dealt = game.deal()
    if len(dealt.rounds) > MOST_ROUNDS:
        raise refusal("too_many", ("rounds",), f"A game has {MOST_ROUNDS} rounds at most.", limit=MOST_ROUNDS)
    return dealt


def _after_computer(game: GameState, computer: GameComputer | None) -> GameState:
    while computer and game.turn is not None and game.names[game.turn] == computer.name:
        game = game.apply(choose_move(game.position(), computer.level))
    return game


def _views(game: GameState, sheet: Sheet) -> tuple[PlayerView, ...]:
    scored, views = final_score(game.round), []
    for player, name in enumerate(game.names):
        seat = game.seat(player)
        view = view_of(game.round, seat, game.scores, scored)
        if game.turn is None and not scored:  # A host may have entered a result that the moves do not reach.
            view = replace(view, outcome=cast(RoundOutcome, sheet.rounds[-1].outcome))
        views.append(PlayerView(name, seat, view))
    return tuple(views)
