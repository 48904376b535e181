"""Judge two claims about a round. Usage: python settle_dispute.py http://127.0.0.1:8000"""

import sys

import requests

dispute = {
    "knocker": "7H 8H 9H 10H KC KD KS AS 2C 5C",
    "defender": "5H 6H JH QC QD QS 3D 4D 9S 10S",
    "claims": [{"by": "North", "points": 39}, {"by": "South", "points": 18}],
}
response = requests.post(f"{sys.argv[1]}/v1/dispute", json=dispute, timeout=10)
response.raise_for_status()
reply = response.json()
print(*reply["ruling"]["explanation"], sep="\n")
for claim in reply["claims"]:
    print(f"{claim['by']} says {claim['points']}: {claim['verdict']}.")
    for cause in claim["causes"]:
        print(" ", *cause["explanation"])
