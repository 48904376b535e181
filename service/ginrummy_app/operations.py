"""The one table of operations. The routes, the OpenAPI document and the commands are all made from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import ginrummy
from ginrummy.rules.options import OPTIONS, PRESET_DESCRIPTIONS, PRESETS, STANDARD
from ginrummy_app.batch import analyze_batch
from ginrummy_app.replay import replay_request
from ginrummy_schemas import games, hands, rounds, turns
from ginrummy_schemas.calling import call
from ginrummy_schemas.reply import Writer, writer
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.rules import RuleSet, WithRules

Reply = dict[str, Any]

write_rules = lru_cache(maxsize=64)(writer(RuleSet()))  # Shared between replies, which never change it.


@dataclass(frozen=True)
class Operation:
    name: str
    path: str
    summary: str
    description: str
    request: RequestSchema
    engine: Callable[..., object]
    reply: type[WithRules]
    examples: Mapping[str, object]

    def answer(self, request: object) -> Reply:
        """The reply to a request that has been read from JSON, or a `GinRummyError`."""
        result, arguments = call(self.engine, self.request, request)
        reply = self._write(result)
        reply["rules"] = write_rules(arguments.get("rules", STANDARD))
        return reply

    @cached_property
    def _write(self) -> Writer:
        return writer(self.reply(exclude=["rules"]))


def health() -> Reply:
    return {"status": "ok", "version": ginrummy.__version__}


def list_rules() -> Reply:
    return {
        "default": "standard",
        "presets": {
            name: {"description": PRESET_DESCRIPTIONS[name], "rules": write_rules(rules)}
            for name, rules in PRESETS.items()
        },
        "options": [option._asdict() for option in OPTIONS],
    }


_KNOCKER = ["7H", "8H", "9H", "10H", "KC", "KD", "KS", "AS", "2C", "5C"]
_DEFENDER = ["5H", "6H", "JH", "QC", "QD", "QS", "3D", "4D", "9S", "10S"]
_ROUND = {"knocker": {"hand": _KNOCKER}, "defender": {"hand": _DEFENDER}}

_TABLE = (
    Operation(
        "analyze",
        "/v1/analyze",
        "What is this hand worth, may I knock, and what do I discard?",
        "Finds the melds that leave the least deadwood. With eleven cards, it ranks every discard.",
        hands.AnalyzeRequest(),
        ginrummy.analyze,
        hands.AnalyzeReply,
        {"Ten cards": {"hand": _KNOCKER}, "Before the discard": {"hand": [*_KNOCKER, "6H"], "taken": "6H"}},
    ),
    Operation(
        "batch",
        "/v1/analyze/batch",
        "Analyze up to 1,000 hands.",
        "Each hand gets an analysis or its errors. A bad hand does not fail the others.",
        hands.BatchRequest(),
        analyze_batch,
        hands.BatchReply,
        {"A good hand and a short one": {"hands": [{"hand": _KNOCKER}, {"hand": _DEFENDER[:9]}]}},
    ),
    Operation(
        "layoffs",
        "/v1/layoffs",
        "What can I lay off on these melds?",
        "Solves the defender's own melds and the layoffs together, since breaking a meld can leave less deadwood.",
        hands.LayoffsRequest(),
        ginrummy.layoffs,
        hands.LayoffsReply,
        {
            "One layoff opens the next": {
                "melds": [{"cards": _KNOCKER[:4]}, {"cards": _KNOCKER[4:7]}],
                "hand": _DEFENDER,
            }
        },
    ),
    Operation(
        "score",
        "/v1/score",
        "Who scores what for this round?",
        "Each side is cards or a count. What is declared is scored as declared, even when it is not the best play; "
        "what is left out is assumed, and listed in `assumed`.",
        rounds.ScoreRequest(),
        ginrummy.score,
        rounds.ScoreReply,
        {
            "By cards": _ROUND,
            "By count": {"knocker": {"deadwood": 9}, "defender": {"deadwood": 5}, "rules": {"preset": "classic"}},
        },
    ),
    Operation(
        "game",
        "/v1/game",
        "Where does the game stand after these rounds?",
        "Totals a whole score sheet. To undo or edit a round, send the sheet again.",
        games.GameRequest(),
        ginrummy.game,
        games.GameReply,
        {
            "A game to its end": {
                "players": ["North", "South"],
                "rounds": [
                    {"knocker_name": "North", "knocker": {"deadwood": 0}, "defender": {"deadwood": 15}},
                    {"outcome": "dead"},
                    {"winner_name": "South", "outcome": "undercut", "points_before_bonus": 12},
                    {"winner_name": "North", "final_points": 72},
                ],
                "rules": {"preset": "modern"},
            }
        },
    ),
    Operation(
        "dispute",
        "/v1/dispute",
        "Who is right, and what would give the other number?",
        "Rules on a round and judges each claim. The causes of a wrong claim are found by rescoring the round with "
        "each common slip and house rule: they say what would give that number, not what somebody did.",
        rounds.DisputeRequest(),
        ginrummy.dispute,
        rounds.DisputeReply,
        {"Two claims": {**_ROUND, "claims": [{"by": "North", "points": 23}, {"by": "South", "points": 18}]}},
    ),
    Operation(
        "draws",
        "/v1/draws",
        "Which draws help, and is the face-up card worth taking?",
        "Looks one draw ahead, exactly, with every unseen card equally likely. It knows nothing about the opponent.",
        turns.DrawsRequest(),
        ginrummy.draws,
        turns.DrawsReply,
        {"A face-up card that helps": {"hand": _KNOCKER, "top_discard": "6H", "seen": ["JH", "3C"]}},
    ),
    Operation(
        "deal",
        "/v1/deal",
        "Deal a round.",
        "A seed gives the same deal in every release. Without one, the operating system's randomness shuffles.",
        turns.DealRequest(),
        ginrummy.deal,
        turns.DealReply,
        {"Seeded": {"seed": 1}},
    ),
    Operation(
        "replay",
        "/v1/replay",
        "Referee a round's moves.",
        "Plays the moves up to the first illegal one, and returns the state, the legal moves and any score. "
        "It is for a host that may see every card.",
        turns.ReplayRequest(),
        replay_request,
        turns.ReplayReply,
        {
            "Take the upcard and knock": {
                "dealer_hand": _DEFENDER,
                "non_dealer_hand": _KNOCKER,
                "first_upcard": "AC",
                "moves": [{"action": "take"}, {"action": "knock", "card": "5C"}],
            }
        },
    ),
)

OPERATIONS = {operation.name: operation for operation in _TABLE}
