"""The rules of Gin Rummy, exactly. Standard library only.

The names below are the public interface; every submodule is internal. Each function mirrors the route of the
same name: its arguments are the request's fields, and its result's attributes are the reply's.
"""

from ginrummy.analysis.deadwood import deadwood
from ginrummy.analysis.draws import draws
from ginrummy.analysis.hand import analyze
from ginrummy.analysis.layoffs import layoffs
from ginrummy.deck import Card
from ginrummy.deck.hand import Hand
from ginrummy.disputes.judge import Claim, dispute
from ginrummy.errors import GinRummyError
from ginrummy.rules.options import PRESETS, Rules
from ginrummy.scoring.score import score
from ginrummy.scoring.sides import Defender, Knocker
from ginrummy.sheet.entries import Round
from ginrummy.sheet.game import game
from ginrummy.solver.defense import Layoff
from ginrummy.turns.deal import deal
from ginrummy.turns.moves import Move
from ginrummy.turns.replay import replay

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
