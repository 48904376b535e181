"""A position, and advice on it."""

from ginrummy.advisor.levels import LEVELS
from ginrummy.turns.moves import ACTIONS
from ginrummy_schemas.hands import first_upcard_field
from ginrummy_schemas.reply import ReplySchema, fraction, number, one_of, part, parts, sentences, text, texts
from ginrummy_schemas.request_fields import Choice
from ginrummy_schemas.rules import WithRules, rules_field
from ginrummy_schemas.sides import Meld
from ginrummy_schemas.turns import PositionFields


class AdviceRequest(PositionFields):
    """A position: what one player knows. The more of it is given, the better the advice."""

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
