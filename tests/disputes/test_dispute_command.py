import json

from tests.cli.running import run
from tests.samples import DEFENDER, KNOCKER


def test_a_claim_may_name_its_side_and_one_that_does_not_is_told_whose_the_points_are():
    claims = ["--claim", "knocker:29", "--claim", "Defender: 29", "--claim", "29"]
    shown = run("dispute", "--knocker", "9", "--defender", "5", *claims).stdout
    assert shown.splitlines()[:4] == [
        "The defender scores 29 points for an undercut, with deadwood of 9 against 5.",
        "The claim (29 points, for the knocker) is wrong: those points go to the other player.",
        "The claim (29 points, for the defender) is right.",
        "The claim (29 points) is right.",
    ]


def test_an_irregular_round_shows_what_was_wrong_both_scores_and_the_custom():
    request = json.dumps({"knocker": {"hand": KNOCKER, "deadwood": 7}, "defender": DEFENDER})
    shown = run("dispute", "--file", "-", "--rule", "knock_limit=7", stdin=request).stdout
    for words in ("nobody scores", "declared 7 deadwood", "stays face up", "would have been 19 points to the knocker"):
        assert words in shown
