"""The rules of Gin Rummy, exactly. Standard library only.

The names below are the public interface; every submodule is internal. Each function mirrors the route of the
same name: its arguments are the request's fields, and its result's attributes are the reply's.
"""

from ginrummy.analysis import analyze
from ginrummy.cards import Card
from ginrummy.counting import deadwood
from ginrummy.dealing import deal
from ginrummy.defense import Layoff
from ginrummy.disputes import Claim, dispute
from ginrummy.errors import GinRummyError
from ginrummy.hands import Hand
from ginrummy.layoff_options import layoffs
from ginrummy.lookahead import draws
from ginrummy.moves import Move
from ginrummy.replaying import replay
from ginrummy.rounds import Round
from ginrummy.rules import PRESETS, Rules
from ginrummy.scoring import score
from ginrummy.sheet import game
from ginrummy.sides import Defender, Knocker

__version__ = "1.0.0"

__all__ = [
    "PRESETS",
    "Card",
    "Claim",
    "Defender",
    "GinRummyError",
    "Hand",
    "Knocker",
    "Layoff",
    "Move",
    "Round",
    "Rules",
    "analyze",
    "deadwood",
    "deal",
    "dispute",
    "draws",
    "game",
    "layoffs",
    "replay",
    "score",
]
