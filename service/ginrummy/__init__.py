"""The rules of Gin Rummy, exactly, and advice on how to play it. Only advice and `deadwood_array` import numpy.

The names below are the public interface; every submodule is internal. A function with a route of the same name
mirrors it: its arguments are the request's fields, and its result's attributes are the reply's.
"""

from ginrummy.analysis.cards import NamedCards, cards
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
from ginrummy.sheet.debts import Debt
from ginrummy.sheet.entries import Round, RowOutcome
from ginrummy.sheet.game import Row, Sheet, TableRow, game
from ginrummy.sheet.match import Match, MatchGame, MatchPlayer, Payment, match
from ginrummy.sheet.reading import Game
from ginrummy.sheet.sides import Team
from ginrummy.sheet.stakes import Stakes
from ginrummy.sheet.standings import PlayerTotal, Standing
from ginrummy.sheet.warnings import SheetWarning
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
    "Debt",
    "Defender",
    "Discard",
    "Dispute",
    "Draw",
    "Draws",
    "Fault",
    "Game",
    "GinRummyError",
    "Hand",
    "JudgedClaim",
    "Knocker",
    "Layoff",
    "LayoffOption",
    "Layoffs",
    "LegalMove",
    "Match",
    "MatchGame",
    "MatchPlayer",
    "Meld",
    "Move",
    "NamedCards",
    "Outcome",
    "Payment",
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
    "RowOutcome",
    "Rules",
    "Score",
    "Seat",
    "Sheet",
    "SheetWarning",
    "Stakes",
    "Standing",
    "Stock",
    "TableRow",
    "Take",
    "Team",
    "Violation",
    "analyze",
    "cards",
    "deadwood",
    "deal",
    "dispute",
    "draws",
    "game",
    "layoffs",
    "match",
    "replay",
    "score",
    "to_data",
]
