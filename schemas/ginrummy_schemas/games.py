"""A hosted game: its record, one move, and what each player may see."""

from typing import Any

from ginrummy.advisor.levels import LEVELS
from ginrummy.hosting.play_game import GAME_ACTIONS
from ginrummy.hosting.record import MOST_ROUNDS, RECORD_VERSION, read_version
from ginrummy.sheet.entries import ROUND_OUTCOMES
from ginrummy.turns.deal import LARGEST_SEED
from ginrummy.turns.moves import MOST_MOVES, SEATS
from ginrummy_schemas.play import HostedMoveRequest, PlayedMove, View, without_drawn_card
from ginrummy_schemas.reply import ReplySchema, flag, number, numbers, one_of, part, parts, text, texts
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.request_fields import Cards, Choice, Name, OneCard, Part, Several, WholeNumber
from ginrummy_schemas.rules import WithRules, rules_field
from ginrummy_schemas.sheets import GameReply, RoundRequest
from ginrummy_schemas.sides import Defender, Knocker, melds_field
from ginrummy_schemas.turns import Violation


class _Version(WholeNumber):
    def read(self, given: object) -> int:
        return read_version(given)


class _Rounds(Several):
    """Left to the engine, which reads the rounds of a long game several times as fast."""

    def read(self, given: object) -> list[Any]:
        return self.within_limits(given)


class RecordedRoundRequest(RequestSchema):
    """A round of a game: a `seed` or the deal's four fields, its moves, and its `result` once it is over."""

    seed = WholeNumber("Stands for the deal, which is made as by `/v1/deal`.", most=LARGEST_SEED)
    dealer_hand = Cards("The dealer's cards, as dealt.")
    non_dealer_hand = Cards("The other player's cards, as dealt.")
    first_upcard = OneCard("The card turned up at the deal.")
    stock = Cards("All the other cards, top card first.")
    moves = Several(Part(HostedMoveRequest), "Every move so far, as in `/v1/play`.", most=MOST_MOVES)
    result = Part(RoundRequest, "The round's row of the sheet. Every round but the last needs it.")


class GameComputerRequest(RequestSchema):
    """The player whose moves the computer makes."""

    name = Name("One of the `players`.", required=True)
    level = Choice("How well it plays; `expert` if left out.", LEVELS)


class GameRecordRequest(RequestSchema):
    """A game's record."""

    version = _Version("The version of the record's format; 1 if left out.", 1, RECORD_VERSION)
    players = Several(Name("A player's name."), "Two different names.", least=2, most=2, required=True)
    first_dealer_name = Name("Who deals first; the first player if left out.")
    rules = rules_field()
    computer = Part(GameComputerRequest, "The computer's player. Without it, both players are people.")
    seed = WholeNumber("For tests: every deal follows from it. Leave it out for random deals.", most=LARGEST_SEED)
    rounds = _Rounds(Part(RecordedRoundRequest), "The rounds, oldest first. A new game has none.", most=MOST_ROUNDS)


class GameMoveRequest(RequestSchema):
    """One of a view's `legal_moves` with `name` added, or `deal` once the round is over."""

    name = Name("Who moves. The host sets it. Only `deal` may go without.")
    action = Choice("What the player does. `deal` starts the next round.", GAME_ACTIONS, required=True)
    card = OneCard("The card discarded.", allow_none=True)
    melds = melds_field("The melds laid on going out. If left out, the best are assumed.")

    def as_object(self, given: object) -> dict[str, Any]:
        return without_drawn_card(super().as_object(given))


class PlayGameRequest(GameRecordRequest):
    """A game's record, and optionally one `move`. A new game needs only its `players`."""

    move = Part(GameMoveRequest, "The move to make. Without one, the reply shows the game as it stands.")


class RoundResult(ReplySchema):
    """A row of the sheet, as `/v1/game` takes it. A round that was played here has its cards, or is `dead`."""

    knocker_name = text("Who went out.", null=True)
    knocker = part(Knocker, "That player's cards or count.", null=True)
    defender = part(Defender, "The other player's cards or count.", null=True)
    winner_name = text("Who scored, in a round that the host entered by points.", null=True)
    outcome = one_of(ROUND_OUTCOMES, "How a round with no `knocker` ended.", null=True)
    final_points = number("The points of a round entered by points.", null=True)
    first_upcard = text("The card turned up at the deal, where a rule reads it.", null=True)
    dealer_name = text("Who dealt, where the host said so.", null=True)
    written_totals = numbers("The running totals that somebody wrote down, where the host gave them.", null=True)


class RecordedRound(ReplySchema):
    seed = number("The seed of the deal; null where the deal is kept whole.", null=True)
    dealer_hand = texts("The dealer's cards, as dealt; null beside a seed.", null=True)
    non_dealer_hand = texts("The other player's cards, as dealt; null beside a seed.", null=True)
    first_upcard = text("The card turned up at the deal; null beside a seed.", null=True)
    stock = texts("All the other cards, top card first; null beside a seed.", null=True)
    moves = parts(PlayedMove, "Every move so far.")
    result = part(RoundResult, "The round's row of the sheet; null until it is over.", null=True)


class GameComputer(ReplySchema):
    name = text("The player whose moves the computer makes.")
    level = one_of(LEVELS, "How well it plays.")


class GameRecord(WithRules):
    version = number("The version of the record's format.")
    players = texts("The two players.")
    first_dealer_name = text("Who dealt first.")
    computer = part(GameComputer, "The computer's player; null where both are people.", null=True)
    seed = number("The seed that every deal follows from; null for random deals.", null=True)
    rounds = parts(RecordedRound, "The rounds, oldest first.")


class PlayerView(ReplySchema):
    """It is safe to forward whole to this player."""

    name = text("The player.")
    seat = one_of(SEATS, "Their seat in the last round.")
    view = part(View, "Their side of the last round.")


class PlayGameReply(WithRules):
    record = part(GameRecord, "What to send next time. It holds every card, so it is for the host alone.")
    views = parts(PlayerView, "What each player may see, in the order of `players`.")
    violation = part(
        Violation,
        "Why the move was illegal, for the player who moved. Its `code` may also be `round_not_over` or `game_over`.",
        null=True,
    )
    sheet = part(GameReply, "The score sheet of the rounds that are over, for both players.")
    finished = flag("Whether the game is over.")
