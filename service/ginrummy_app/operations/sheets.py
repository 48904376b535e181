"""Score sheets."""

import ginrummy
from ginrummy_app.operations.operation import Operation

_THREE_PLAYERS = {
    "players": ["North", "South", "East"],
    "rounds": [
        {"winner_name": "North", "outcome": "gin", "points_before_bonus": 20},
        {"knocker_name": "North", "knocker": {"deadwood": 9}, "defender": {"deadwood": 5}},
        {"winner_name": "North", "opponent_name": "East", "final_points": 60},
    ],
}
_PARTNERS = {
    "teams": [{"name": "We", "players": ["North", "South"]}, {"name": "They", "players": ["East", "West"]}],
    "rounds": [
        {"tables": [{"winner_name": "North", "final_points": 7}, {"winner_name": "West", "final_points": 13}]},
        {
            "tables": [
                {"knocker_name": "North", "knocker": {"deadwood": 0}, "defender": {"deadwood": 48}},
                {"winner_name": "South", "final_points": 55},
            ]
        },
    ],
    "rules": {"preset": "modern", "target": 125},
}

OPERATIONS = [
    Operation(
        ginrummy.game,
        "/v1/game",
        "Where does the game stand after these rounds?",
        "Totals the sheet of two or three players, or two teams. To undo or edit a round, send the sheet again.",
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
            },
            "Three players": _THREE_PLAYERS | {"rules": {"preset": "classic"}},
            "Partners": _PARTNERS,
        },
        duration="medium",
    ),
    Operation(
        ginrummy.match,
        "/v1/match",
        "Who leads, and who owes whom, after these games?",
        "Totals several sheets, and gives the standings, each pair's record and the payments that settle everybody.",
        {
            "An evening at five cents a point": {
                "sheets": [_THREE_PLAYERS, _PARTNERS],
                "rules": {"preset": "classic"},
                "stakes": {"per_point": "0.05"},
            }
        },
        duration="medium",
    ),
    Operation(
        ginrummy.spreadsheet,
        "/v1/spreadsheet",
        "Which games are in this spreadsheet?",
        "Reads a table of scores into the `sheets` of a match. Every cell is used, checked against the others, or set "
        "aside as a title or a note. Anything else is refused with its line.",
        {"A row for each game": {"text": "Tuesday club\nDate,North,South\n2026-03-10,78,121\n2026-03-17,104,9\n"}},
        duration="medium",
    ),
]
