"""The rules of Gin Rummy, exactly, and advice on how to play it. Only advice and `deadwood_array` import numpy.

The names below are the public interface; every submodule is internal. A function with a route of the same name
mirrors it: its arguments are the request's fields, and its result's attributes are the reply's.
"""

from ginrummy.analysis.deadwood import deadwood
from ginrummy.analysis.draws import Draws, draws
from ginrummy.analysis.hand import Alternative, Analysis, Discard, analyze
from ginrummy.analysis.layoffs import LayoffOption, Layoffs, layoffs
from ginrummy.analysis.prospects import Draw, Stock, Take
from ginrummy.data import to_data
from ginrummy.deck import Card
from ginrummy.deck.hand import Hand
from ginrummy.disputes.judge import Cause, Claim, Dispute, JudgedClaim, dispute
from ginrummy.errors import Fault, GinRummyError
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import PRESETS
from ginrummy.scoring.points import Outcome, Role, RoundOutcome
from ginrummy.scoring.score import Breakdown, Result, Score, score
from ginrummy.scoring.sides import Defender, Knocker, PlayedDefender, PlayedKnocker
from ginrummy.sheet.entries import Round
from ginrummy.sheet.game import Row, Sheet, game
from ginrummy.sheet.standings import PlayerTotal, Standing
from ginrummy.solver.defense import Layoff, PlacedLayoff
from ginrummy.solver.melds import Meld
from ginrummy.turns.deal import Deal, deal
from ginrummy.turns.moves import Action, LegalMove, Move, Phase, Seat
from ginrummy.turns.replay import Replay, Violation, replay

__version__ = "1.1.0"

__all__ = [
    "PRESETS",
    "Action",
    "Alternative",
    "Analysis",
    "Breakdown",
    "Card",
    "Cause",
    "Claim",
    "Deal",
    "Defender",
    "Discard",
    "Dispute",
    "Draw",
    "Draws",
    "Fault",
    "GinRummyError",
    "Hand",
    "JudgedClaim",
    "Knocker",
    "Layoff",
    "LayoffOption",
    "Layoffs",
    "LegalMove",
    "Meld",
    "Move",
    "Outcome",
    "Phase",
    "PlacedLayoff",
    "PlayedDefender",
    "PlayedKnocker",
    "PlayerTotal",
    "Replay",
    "Result",
    "Role",
    "Round",
    "RoundOutcome",
    "Row",
    "Rules",
    "Score",
    "Seat",
    "Sheet",
    "Standing",
    "Stock",
    "Take",
    "Violation",
    "analyze",
    "deadwood",
    "deal",
    "dispute",
    "draws",
    "game",
    "layoffs",
    "replay",
    "score",
    "to_data",
]
