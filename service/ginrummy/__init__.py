"""The rules of Gin Rummy, exactly, and advice on how to play it. Only advice and `deadwood_array` import numpy.

The names below are the public interface; every submodule is internal. A function with a route of the same name
mirrors it: its arguments are the request's fields, and its result's attributes are the reply's.
"""

from ginrummy.advisor.advice import Advice, LikelyCard, Opponent, advice
from ginrummy.advisor.deadwood_array import deadwood_array
from ginrummy.advisor.evaluation import Endings
from ginrummy.advisor.grades import Comparison, Grade
from ginrummy.advisor.levels import Level
from ginrummy.advisor.options import Option
from ginrummy.analysis.cards import NamedCards, cards
from ginrummy.analysis.deadwood import deadwood
from ginrummy.analysis.draws import Draws, draws
from ginrummy.analysis.hand import Alternative, Analysis, Discard, analyze
from ginrummy.analysis.layoffs import LayoffOption, Layoffs, layoffs
from ginrummy.analysis.prospects import Draw, Stock, Take
from ginrummy.data import to_data
from ginrummy.deck.card import Card
from ginrummy.deck.hand import Hand
from ginrummy.disputes.claims import Cause, Claim, JudgedClaim
from ginrummy.disputes.irregularities import Irregularity
from ginrummy.disputes.judge import DeclaredResult, Dispute, dispute
from ginrummy.errors import Fault, GinRummyError
from ginrummy.hosting.play import Computer, Play, Views, play
from ginrummy.hosting.play_game import GameMove, GameSheet, PlayedGame, PlayerView, play_game
from ginrummy.hosting.record import GameComputer, GameRecord, RecordedRound
from ginrummy.hosting.view import View
from ginrummy.photos.photo import photo
from ginrummy.photos.sightings import Photo, Sighting
from ginrummy.reviewing.decisions import Decision, LossByKind, PlayerReview
from ginrummy.reviewing.review import Review, review
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import PRESETS
from ginrummy.scoring.declared_melds import DeclaredMeld
from ginrummy.scoring.points import Outcome, Role, RoundOutcome
from ginrummy.scoring.score import Breakdown, Result, RoundScore, Score, score
from ginrummy.scoring.sides import Defender, Knocker, PlayedDefender, PlayedKnocker
from ginrummy.sheet.accounts import HeadToHead
from ginrummy.sheet.debts import Debt
from ginrummy.sheet.game import Row, Sheet, TableRow, game
from ginrummy.sheet.match import Match, MatchGame, MatchPlayer, Payment, match
from ginrummy.sheet.reading import Game
from ginrummy.sheet.rounds import Round, RowOutcome, TableRound
from ginrummy.sheet.sides import Team
from ginrummy.sheet.stakes import Stakes
from ginrummy.sheet.standings import PlayerTotal, Standing
from ginrummy.sheet.warnings import SheetWarning
from ginrummy.solver.defense import Layoff, PlacedLayoff
from ginrummy.solver.melds import Meld
from ginrummy.spreadsheets.spreadsheet import ReadColumn, SetAside, Spreadsheet, spreadsheet
from ginrummy.turns.deal import Deal, deal
from ginrummy.turns.moves import Action, LegalMove, Move, PastMove, Phase, PlayedMove, Seat
from ginrummy.turns.position import SeenPosition
from ginrummy.turns.replay import Replay, Violation, replay

# What a reply writes, a request may send back, so each of these is one class under two names.
AdvisedMove = LegalMove
RoundResult = Round

__version__ = "1.3.0"

__all__ = [
    "PRESETS",
    "Action",
    "Advice",
    "AdvisedMove",
    "Alternative",
    "Analysis",
    "Breakdown",
    "Card",
    "Cause",
    "Claim",
    "Comparison",
    "Computer",
    "Deal",
    "Debt",
    "Decision",
    "DeclaredMeld",
    "DeclaredResult",
    "Defender",
    "Discard",
    "Dispute",
    "Draw",
    "Draws",
    "Endings",
    "Fault",
    "Game",
    "GameComputer",
    "GameMove",
    "GameRecord",
    "GameSheet",
    "GinRummyError",
    "Grade",
    "Hand",
    "HeadToHead",
    "Irregularity",
    "JudgedClaim",
    "Knocker",
    "Layoff",
    "LayoffOption",
    "Layoffs",
    "LegalMove",
    "Level",
    "LikelyCard",
    "LossByKind",
    "Match",
    "MatchGame",
    "MatchPlayer",
    "Meld",
    "Move",
    "NamedCards",
    "Opponent",
    "Option",
    "Outcome",
    "PastMove",
    "Payment",
    "Phase",
    "Photo",
    "PlacedLayoff",
    "Play",
    "PlayedDefender",
    "PlayedGame",
    "PlayedKnocker",
    "PlayedMove",
    "PlayerReview",
    "PlayerTotal",
    "PlayerView",
    "ReadColumn",
    "RecordedRound",
    "Replay",
    "Result",
    "Review",
    "Role",
    "Round",
    "RoundOutcome",
    "RoundResult",
    "RoundScore",
    "Row",
    "RowOutcome",
    "Rules",
    "Score",
    "Seat",
    "SeenPosition",
    "SetAside",
    "Sheet",
    "SheetWarning",
    "Sighting",
    "Spreadsheet",
    "Stakes",
    "Standing",
    "Stock",
    "TableRound",
    "TableRow",
    "Take",
    "Team",
    "View",
    "Views",
    "Violation",
    "advice",
    "analyze",
    "cards",
    "deadwood",
    "deadwood_array",
    "deal",
    "dispute",
    "draws",
    "game",
    "layoffs",
    "match",
    "photo",
    "play",
    "play_game",
    "replay",
    "review",
    "score",
    "spreadsheet",
    "to_data",
]
