"""Exact facts about hands."""

from ginrummy.analysis.draws import check_draws, weigh_draws
from ginrummy.analysis.hand import analyze_hand, check_hand
from ginrummy.analysis.layoffs import check_layoffs, find_layoffs
from ginrummy_app.operations.batch import analyze_batch, check_batch
from ginrummy_app.operations.operation import Operation
from ginrummy_app.operations.samples import DEFENDER, KNOCKER
from ginrummy_schemas import hands, turns

OPERATIONS = [
    Operation(
        "analyze",
        "/v1/analyze",
        "What is this hand worth, may I knock, and what do I discard?",
        "Finds the melds that leave the least deadwood. With eleven cards, it ranks every discard.",
        hands.AnalyzeRequest(),
        check_hand,
        analyze_hand,
        hands.AnalyzeReply,
        {"Ten cards": {"hand": KNOCKER}, "Before the discard": {"hand": [*KNOCKER, "6H"], "taken": "6H"}},
    ),
    Operation(
        "batch",
        "/v1/analyze/batch",
        "Analyze up to 1,000 hands.",
        "Each hand gets an analysis or its errors. A bad hand does not fail the others.",
        hands.BatchRequest(),
        check_batch,
        analyze_batch,
        hands.BatchReply,
        {"A good hand and a short one": {"hands": [{"hand": KNOCKER}, {"hand": DEFENDER[:9]}]}},
        duration="medium",
    ),
    Operation(
        "layoffs",
        "/v1/layoffs",
        "What can I lay off on these melds?",
        "Solves the defender's own melds and the layoffs together, since breaking a meld can leave less deadwood.",
        hands.LayoffsRequest(),
        check_layoffs,
        find_layoffs,
        hands.LayoffsReply,
        {
            "One layoff opens the next": {
                "melds": [{"cards": KNOCKER[:4]}, {"cards": KNOCKER[4:7]}],
                "hand": DEFENDER,
            }
        },
    ),
    Operation(
        "draws",
        "/v1/draws",
        "Which draws help, and is the face-up card worth taking?",
        "Looks one draw ahead, exactly, with every unseen card equally likely. It knows nothing about the opponent.",
        turns.DrawsRequest(),
        check_draws,
        weigh_draws,
        turns.DrawsReply,
        {"A face-up card that helps": {"hand": KNOCKER, "top_discard": "6H", "seen": ["JH", "3C"]}},
    ),
]
