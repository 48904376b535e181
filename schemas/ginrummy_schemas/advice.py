"""A position, and advice on it."""

from ginrummy.advisor.levels import LEVELS
from ginrummy.advisor.request import PHASES
from ginrummy.turns.moves import ACTIONS
from ginrummy_schemas.hands import first_upcard_field
from ginrummy_schemas.reply import ReplySchema, fraction, number, one_of, part, parts, sentences, text, texts
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.request_fields import Cards, Choice, OneCard, Switch, WholeNumber
from ginrummy_schemas.rules import WithRules, rules_field
from ginrummy_schemas.sides import Meld


class AdviceRequest(RequestSchema):
    """A position: what one player knows. The more of it is given, the better the advice."""

    hand = Cards("Ten cards before the draw, or eleven before the discard.", required=True)
    discard_pile = Cards("Top card last. Before the draw, the top card may be taken.")
    opponent_known = Cards("The cards that the opponent took from the pile and still holds.")
    opponent_discards = Cards(
        "Oldest first, with repeats and those since taken. One that is named nowhere else is buried in the pile."
    )
    taken = OneCard("With eleven cards, the one just taken from the pile.")
    stock_count = WholeNumber(
        "By default, the cards outside both hands and the pile. Give fewer if part of the pile is forgotten."
    )
    phase = Choice("By default `draw` or `discard`, by the size of the hand.", PHASES)
    may_take = Switch("False after both players passed the upcard. True by default.")
    is_dealer = Switch("Tells who follows a passed upcard. False by default.")
    opponent_threw_back = Switch("Whether they just threw back the card that they took. False by default.")
    my_score = WholeNumber("Points toward the target. With both scores, it plays to win the game and not the round.")
    opponent_score = WholeNumber("The opponent's points toward the target.")
    level = Choice("How well `move` is chosen; `expert` by default. It changes nothing else.", LEVELS)
    first_upcard = first_upcard_field()
    rules = rules_field()


class AdvisedMove(ReplySchema):
    action = one_of(ACTIONS, "What to do.")
    card = text("The card taken or discarded.", null=True)
    melds = parts(Meld, "On going out, the melds to lay, chosen with layoffs in mind.", null=True)


class MoveOption(ReplySchema):
    """A legal move. Its points and chances are estimates, which a later release may better."""

    action = one_of(ACTIONS, "What the player may do.")
    card = text("The card taken or discarded.", null=True)
    expected_points = fraction("An estimate of the round's points won less points lost, with good play from here on.")
    win_chance = fraction("An estimate of the chance to win the game, 0 to 1; null without the scores.", null=True)
    deadwood = number(
        "The least after the move, and after its discard for a take. Null for `draw` and `pass`.", null=True
    )
    then_discard = text("For a take, the discard that would follow; null if that is big gin.", null=True)
    outs = texts("For a discard, the unseen cards that would then put an unmatched card into a meld.", null=True)
    danger = fraction(
        "For a discard, an estimate of the chance that it melds in the opponent's hand; 1 with their known cards.",
        null=True,
    )
    undercut_chance = fraction("For a knock, an estimate of the chance that it is undercut.", null=True)


class LikelyCard(ReplySchema):
    card = text("A card that the player has not seen.")
    chance = fraction("An estimate of the chance that the opponent holds it.")


class Opponent(ReplySchema):
    expected_deadwood = fraction("An estimate of the opponent's deadwood now.")
    likely_cards = parts(LikelyCard, "The ten unseen cards that they most likely hold, likeliest first.")


class AdviceReply(WithRules):
    move = part(AdvisedMove, "What the level plays, valid as a move of `/v1/replay`. `expert` plays the first option.")
    options = parts(MoveOption, "Every legal move, best first: by `win_chance` if given, else by `expected_points`.")
    opponent = part(Opponent, "What the opponent's play suggests.")
    explanation = sentences()
