"""A position, and advice on it."""

from marshmallow import fields

from ginrummy.advisor.grades import GRADES, MARKS
from ginrummy.advisor.levels import LEVELS
from ginrummy.turns.moves import ACTIONS
from ginrummy_schemas.hands import first_upcard_field
from ginrummy_schemas.reply import ReplySchema, fraction, number, one_of, part, parts, text, texts
from ginrummy_schemas.request_fields import Choice, Part
from ginrummy_schemas.rules import WithRules, rules_field
from ginrummy_schemas.sides import Meld
from ginrummy_schemas.turns import MoveRequest, PositionFields


class AdviceRequest(PositionFields):
    """A position: what one player knows. The more of it is given, the better the advice."""

    level = Choice("How well `move` is chosen; `expert` by default. It changes nothing else.", LEVELS)
    first_upcard = first_upcard_field()
    rules = rules_field()
    compare = Part(MoveRequest, "A legal move that the player had in mind, to be graded against the best.")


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


def grade_field() -> fields.String:
    return one_of(
        GRADES,
        "An inaccuracy, a mistake and a blunder start at a `loss` of {:g}, {:g} and {:g}. ".format(*MARKS)
        + "With the scores, `win_loss` is rescaled to points and graded by the same marks.",
    )


class Comparison(ReplySchema):
    """A move against the best one. Its figures are estimates."""

    loss = fraction("The best move's `expected_points` less this move's, and never below 0.")
    win_loss = fraction("The same in `win_chance`; null without the scores.", null=True)
    grade = grade_field()
    explanation = texts("Why the best move is better; empty for `best` and `good`. Later releases may reword it.")


class AdviceReply(WithRules):
    move = part(AdvisedMove, "What the level plays, valid as a move of `/v1/replay`. `expert` plays the first option.")
    options = parts(MoveOption, "Every legal move, best first: by `win_chance` if given, else by `expected_points`.")
    opponent = part(Opponent, "What the opponent's play suggests.")
    explanation = texts(
        "The best move, then the one or two reasons that decide it, and then details. Later releases may reword them."
    )
    comparison = part(Comparison, "The move in `compare`, graded as in a review; null without it.", null=True)
