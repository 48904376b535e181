"""Which round of a game's record is reviewed, and how much of it may be shown."""

from collections.abc import Mapping
from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.errors import excerpt, refusal
from ginrummy.hosting.game import GameState
from ginrummy.hosting.record import GameRecord, check_record
from ginrummy.turns.moves import SEATS, Move, Seat
from ginrummy.turns.replay import RoundRecord
from ginrummy.turns.scores import Scores


class RoundToReview(NamedTuple):
    record: RoundRecord
    scores: Scores  # As the round began.
    names: Mapping[Seat, str] | None = None


def round_of_game(check: Check, given: GameRecord, index: int | None, name: str | None) -> RoundToReview:
    """By default, the last that is over. One that is in play is seen only from the side of the player named."""
    record, sheet = check.finish(check_record(check.within("game"), given))
    viewer = sheet.lineup.find(check, name, ("name",))
    now = check.finish(check.within("game").attempt(GameState.resumed, record, sheet))
    in_play = None if now.turn is None else len(record.rounds) - 1
    dealt = [number for number, round_ in enumerate(record.rounds) if round_.has_cards]
    if not dealt:
        raise refusal("missing_field", ("game", "rounds"), "This game has no round with cards yet.")
    if index is None:
        index = max((number for number in dealt if number != in_play), default=dealt[-1])
    elif index not in dealt:
        why = "was played on paper, so it has no moves" if index < len(record.rounds) else "is not in the record"
        detail = f"The round at index {excerpt(index)} {why}. The last with cards is at {dealt[-1]}."
        raise refusal("invalid_value", ("round",), detail, given=excerpt(index), minimum=dealt[0], maximum=dealt[-1])

    game = GameState.at_deal(record, sheet, index)
    names = {seat: record.players[game.player_in(seat)] for seat in SEATS}
    if index != in_play:
        return RoundToReview(RoundRecord(game.round, record.rounds[index].moves), game.scores, names)
    if viewer is None:
        detail = "This round is still in play, so it is reviewed from one side alone: send that player's name."
        raise refusal("missing_field", ("name",), detail)
    other = game.seat(1 - viewer.side)
    seen = [
        Move(move.action, None if move.action == "draw" and move.player == other else move.card)
        for move in now.round.history
    ]
    return RoundToReview(RoundRecord(game.round.hiding(other), seen), game.scores, names)
