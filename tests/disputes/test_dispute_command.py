import json

from tests.cli.running import run
from tests.samples import DEFENDER, KNOCKER


def test_a_claim_may_name_its_side_and_one_that_does_not_is_told_whose_the_points_are():
    claims = ["--claim", "knocker:29", "--claim", "Defender: 29", "--claim", "29"]
    shown = run("dispute", "--knocker", "9", "--defender", "5", *claims).stdout
    assert [line for line in shown.splitlines() if line][-5:] == [
        "Claim 1 (winner knocker, points 29): incorrect",
        "  The points go to the defender.",
        "Claim 2 (winner defender, points 29): correct",
        "Claim 3 (points 29): correct",
        "  The points go to the defender.",
    ]


def test_an_irregular_round_shows_what_was_wrong_both_scores_and_the_custom():
    request = json.dumps({"knocker": {"hand": KNOCKER, "deadwood": 7}, "defender": DEFENDER})
    shown = run("dispute", "--file", "-", "--rule", "knock_limit=7", stdin=request).stdout
    for words in ("nobody scores", "declared 7 deadwood", "stays face up", "would have been 19 points to the knocker"):
        assert words in shown
