"""Hosting a whole game, at one call a move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from ginrummy.asking import answers
from ginrummy.checking import Check
from ginrummy.declaring import Loose, shapes_of
from ginrummy.hosting.game import GameState
from ginrummy.hosting.play import Computer, after_computer
from ginrummy.hosting.record import GameRecord, check_record, with_results_written_out
from ginrummy.hosting.view import View, views_of
from ginrummy.rules.presets import AppliedRules
from ginrummy.scoring.score import write_up
from ginrummy.sheet.game import Sheet, total_sheet
from ginrummy.sheet.sides import Lineup, Party
from ginrummy.turns.explain import IllegalMove
from ginrummy.turns.moves import Action, Move, MoveCard, MoveMelds, Seat, move_faults, without_drawn_card
from ginrummy.turns.replay import Violation


@dataclass(frozen=True, slots=True)
class GameMove:
    """One of a view's `legal_moves` with `name` added; `deal` once the round is over; or `resign` at any time."""

    action: Annotated[Literal[Action, "deal", "resign"], "What the player does. `deal` starts the next round."]
    card: MoveCard = None
    melds: MoveMelds = None
    name: Annotated[str | None, "Who moves. The host sets it. Only `deal` may go without."] = None

    in_full = staticmethod(without_drawn_card)


@dataclass(frozen=True, slots=True)
class PlayerView:
    """It is safe to forward whole to this player."""

    name: Annotated[str, "The player."]
    seat: Annotated[Seat, "Their seat in the last round."]
    view: Annotated[View, "Their side of the last round."]


@dataclass(frozen=True, slots=True, kw_only=True)
class GameSheet(Sheet):
    """A sheet with its rules, as `/v1/game` replies."""

    rules: AppliedRules


@dataclass(frozen=True, slots=True)
class PlayedGame:
    record: Annotated[GameRecord, "What to send next time. It holds every card, so it is for the host alone."]
    views: Annotated[tuple[PlayerView, ...], "What each player may see, in the order of `players`."]
    violation: Annotated[
        Violation | None,
        "Why the move was illegal, for the player who moved. Its `code` may also be `round_not_over` or `game_over`.",
    ]
    sheet: Annotated[GameSheet, "The score sheet of the rounds that are over, for both players."]
    finished: Annotated[bool, "Whether the game is over."]


@dataclass(frozen=True, kw_only=True)
class PlayGameRequest(GameRecord):
    """A game's record, and optionally one `move`. A new game needs only its `players`."""

    move: Annotated[Loose[GameMove] | None, "The move to make. Without one, the reply shows the game as it stands."] = (
        None
    )


@answers(PlayGameRequest)
def play_game(request: PlayGameRequest) -> PlayedGame:
    """Start a game, or go on from its record: make the `move`, and then the computer's. The record holds every card.

    >>> table = play_game(["North", "South"], first_dealer_name="South", computer=GameComputer("South"))
    >>> table = play_game(**to_data(table.record), move=GameMove("draw", name="North"))
    >>> [(player.name, len(player.view.hand)) for player in table.views], table.finished
    ([('North', 11), ('South', 10)], False)
    """
    check, move, violation = Check(), request.move, None
    checked = check_record(check, request)
    player = _check_move(check.within("move"), move, checked[1].lineup) if move and checked else None
    game = GameState.resumed(*check.finish(checked))
    if not game.round.dealer_hand and not game.finished:  # A new game, or one that goes on from a paper sheet.
        move = None if request.rounds and move and move.action == "deal" else move
        game = _after_computer(game.deal())
    try:
        game = _after_computer(_after_move(game, move, player.side if player else 0) if move else game)
    except IllegalMove as illegal:
        violation = Violation(len(game.round.history), illegal.code, illegal.detail, illegal.params)

    sheet = total_sheet(game.sheet)
    return PlayedGame(
        record=with_results_written_out(game.record, game.sheet, sheet),
        views=tuple(_views(game)),
        violation=violation,
        sheet=GameSheet(**{name: getattr(sheet, name) for name in shapes_of(Sheet)}, rules=request.rules),
        finished=sheet.finished,
    )


def _check_move(check: Check, move: GameMove, lineup: Lineup) -> Party | None:
    if move.name is None and move.action != "deal":
        check.refuse("missing_field", ("name",), "A move needs the name of its player, which the host must set.")
    if move.action == "deal" or move.action == "resign":
        check.refuse_beside(f'"{move.action}" is the whole move', move, "card", "melds")
    else:
        check.add(*move_faults(Move(move.action, move.card, move.melds)))
    return lineup.find(check, move.name, ("name",))


def _after_move(game: GameState, move: GameMove, player: int) -> GameState:
    if move.action == "deal":
        return game.deal()
    if move.action == "resign":
        return game.resign(player)
    return game.apply(Move(move.action, move.card, move.melds, game.seat(player)))


def _after_computer(game: GameState) -> GameState:
    if (computer := game.record.computer) is None or game.turn != game.record.players.index(computer.name):
        return game
    return game.with_round(after_computer(game.round, Computer(game.round.turn, computer.level), game.scores))


def _views(game: GameState) -> Iterator[PlayerView]:
    views = views_of(game.round, game.scores)
    ending = _ending_on_the_sheet(game, views["dealer"]) if game.turn is None else {}
    for player, name in enumerate(game.record.players):
        yield PlayerView(name, game.seat(player), replace(views[game.seat(player)], **ending))


def _ending_on_the_sheet(game: GameState, as_played: View) -> dict[str, Any]:
    """The host may have corrected the result, or entered one that the moves do not reach. A resigned round has none."""
    ending = dict.fromkeys(("outcome", "knocked_by", "score", "dead_reason"))
    if not 0 < len(game.record.rounds) == len(game.sheet.entries):
        return ending
    entry = game.sheet.entries[-1]
    if entry.played and entry.named:
        score, played = write_up(entry.played), as_played.score
        if played and (played.knocker, played.defender, played.points) == (score.knocker, score.defender, score.points):
            score = played  # It says what was assumed.
        ending |= {"score": score, "knocked_by": game.seat(entry.named.side)}
    if entry.outcome == "dead" and as_played.history:
        ending["dead_reason"] = as_played.dead_reason
    return ending | {"outcome": entry.outcome}
