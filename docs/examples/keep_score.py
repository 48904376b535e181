"""Total a whole game. Usage: python keep_score.py http://127.0.0.1:8000"""

import sys

import requests

sheet = {
    "players": ["North", "South"],
    "rules": "modern",
    "rounds": [
        {"knocker_name": "North", "knocker": {"deadwood": 0}, "defender": {"deadwood": 15}},
        {"outcome": "dead"},
        {"winner_name": "South", "outcome": "undercut", "points_before_bonus": 12},
        {
            "knocker_name": "North",
            "knocker": "7H 8H 9H 10H KC KD KS AS 2C 5C",
            "defender": "5H 6H JH QC QD QS 3D 4D 9S 10S",
        },
        {"winner_name": "North", "final_points": 54},
    ],
}
response = requests.post(f"{sys.argv[1]}/v1/game", json=sheet, timeout=10)
reply = response.json()
if not response.ok:
    sys.exit("\n".join(f"{error['pointer']}: {error['detail']}" for error in reply["errors"]))
print(reply["games"][0]["running"])
print(*reply["explanation"], sep="\n")
