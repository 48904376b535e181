"""A side's melds in one string, as people type them."""

import pytest

from ginrummy import GinRummyError, dispute
from ginrummy.scoring.declared_melds import melds_in_text
from tests.samples import DEFENDER, KNOCKER

RUN_AND_SET = ["7H 8H 9H 10H", "KC KD KS"]


@pytest.mark.parametrize(
    ("text", "melds"),
    [
        *((f"7h 8h 9h 10h{mark}kc kd ks", RUN_AND_SET) for mark in (", ", " and ", " AND ", ", and ", "/", " ", " & ")),
        ("7h, 8h, 9h, 10h; kc, kd and ks", RUN_AND_SET),
        ("7h-10h and kc kd ks", RUN_AND_SET),
        ("7h/8h/9h", ["7H 8H 9H"]),
        ("2h 3h 4h 7h 8h 9h kc kd ks", ["2H 3H 4H", "7H 8H 9H", "KC KD KS"]),
        ("2h 3h 4h 5h 6h 7h", ["2H 3H 4H 5H 6H 7H"]),
        ("7h 8h 9h and 10h 10c 10d 10s", ["7H 8H 9H", "10H 10C 10D 10S"]),
        # A false meld stays as it was laid.
        ("7h 8h 9h and kc kd qs", ["7H 8H 9H", "KC KD QS"]),
        ("7h 8h 9h, 10h kc kd ks", ["7H 8H 9H", "10H KC KD KS"]),
        ("kc kd / 7h 8h 9h", ["KC KD", "7H 8H 9H"]),
        ("2h 3h 4h 5h 6h 8h, kc kd ks", ["2H 3H 4H 5H 6H 8H", "KC KD KS"]),
    ],
)
def test_melds_are_parted_as_they_were_meant(text, melds):
    assert [" ".join(meld) for meld in melds_in_text(text)] == melds


@pytest.mark.parametrize("text", ["7h 8h 9h 10h 10c 10d 10s", "7h 8h 9h kc kd qs", "7h 8h 9h and jh"])
def test_melds_whose_ends_are_in_doubt_are_refused(text):
    with pytest.raises(GinRummyError, match="not clear where each meld ends") as refused:
        dispute(knocker={"hand": KNOCKER, "melds": text}, defender=DEFENDER)
    assert refused.value.faults[0].path == ("knocker", "melds")
