"""Score sheets."""

from ginrummy.sheet.game import check_sheet, total_sheet
from ginrummy_app.operations.operation import Operation
from ginrummy_schemas import sheets

OPERATIONS = [
    Operation(
        "game",
        "/v1/game",
        "Where does the game stand after these rounds?",
        "Totals a whole score sheet. To undo or edit a round, send the sheet again.",
        sheets.GameRequest(),
        check_sheet,
        total_sheet,
        sheets.GameReply,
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
]
