"""Dealing, refereeing and hosting."""

import ginrummy
from ginrummy_app.operations.operation import Operation
from ginrummy_app.operations.samples import DEFENDER, KNOCKER

OPERATIONS = [
    Operation(
        ginrummy.deal,
        "/v1/deal",
        "Deal a round.",
        "A seed gives the same deal in every release. Without one, the operating system's randomness shuffles.",
        {"Seeded": {"seed": 1}},
    ),
    Operation(
        ginrummy.replay,
        "/v1/replay",
        "Referee a round's moves.",
        "Plays the moves up to the first illegal one, and returns the state, the legal moves and any score. "
        "It is for a host that may see every card.",
        {
            "Take the upcard and knock": {
                "dealer_hand": DEFENDER,
                "non_dealer_hand": KNOCKER,
                "first_upcard": "AC",
                "moves": [{"action": "take"}, {"action": "knock", "card": "5C"}],
            }
        },
        duration="medium",
    ),
    Operation(
        ginrummy.play,
        "/v1/play",
        "What may each player see, and what does the computer play?",
        "Referees the moves, plays the computer's seat until it is the other's turn, and gives each player a view. "
        "Its caller sees every card: only a view, or a violation, is safe to forward to its player.",
        {
            "A draw, hidden from the dealer": {
                "seed": 1,
                "moves": [{"player": "non_dealer", "action": "draw"}],
                "computer": {"player": "dealer", "level": "club"},
            }
        },
        duration="medium",
    ),
    Operation(
        ginrummy.play_game,
        "/v1/play/game",
        "Host a whole game, at one call a move.",
        "Takes a game's record and one move, plays the computer's reply, keeps the score sheet, and gives each player "
        "a view. The record holds every card: only a view, the sheet or a violation is safe to forward.",
        {
            "A new game, and its first move": {
                "players": ["North", "South"],
                "first_dealer_name": "South",
                "computer": {"name": "South", "level": "club"},
                "seed": 1,
                "move": {"name": "North", "action": "draw"},
            }
        },
        duration="medium",
        large_body=128 * 1024,  # A record grows by some 3 KiB a round, and its finished rounds cost little.
    ),
]
