"""The mistakes that scoring code is known to make."""

import pytest

from ginrummy import Defender, Knocker, analyze, layoffs, score
from tests.samples import DEFENDER, GIN, KNOCKER, TWO_WAYS


def ruling(scored):
    return scored.outcome, scored.winner, scored.points


def laid_off(defender):
    return [(layoff.card, layoff.meld) for layoff in defender.layoffs]


def test_one_layoff_opens_the_next():
    scored = score(KNOCKER, DEFENDER)
    assert laid_off(scored.defender) == [("6H", 1), ("5H", 1), ("JH", 1)]
    assert ruling(scored) == ("knock", "knocker", 18)
    assert "6♥ and then 5♥" in " ".join(scored.explanation)
    assert scored.explanation[-1] == "26 − 8 = 18 points to the knocker."


def test_the_defender_breaks_a_meld_to_undercut():
    knocker, defender = "4H 5H 6H 4S 5S 6S KC KD KS 10C", "7H 7S 7D 8H 8S QC QD QH AC AD"
    assert ruling(score(knocker, defender)) == ("undercut", "defender", 26)
    kept = score(knocker, Defender(hand=defender, melds=["7H 7S 7D", "QC QD QH"]))
    assert ruling(kept) == ("knock", "knocker", 8)
    assert ruling(kept.best_defense) == ("undercut", "defender", 26)


def test_a_card_fits_both_a_set_and_a_run():
    found = layoffs(["7C 7D 7S", "4H 5H 6H"], "7H 8H KC QD JS AC 2D 3S 9C 10D")
    assert [(o.card, o.meld, o.after) for o in found.options] == [("7H", 0, ()), ("7H", 1, ()), ("8H", 1, ("7H",))]
    assert laid_off(found.best) == [("7H", 1), ("8H", 1)]


def test_a_greedy_layoff_breaks_the_defenders_own_run():
    found = layoffs(["7C 7D 7S"], "7H 8H 9H KC QD JS AC 2D 3S 10D")
    assert [option.card for option in found.options] == ["7H"]
    assert (found.best.layoffs, found.best.deadwood) == ((), 46)


def test_equal_laydowns_change_the_winner():
    scored = score(**TWO_WAYS)
    assert ruling(scored) == ("knock", "knocker", 3)
    assert [ruling(other) for other in scored.other_laydowns] == [("undercut", "defender", 28)]
    assert "depends on the lay-down, which was assumed" in scored.explanation[-1]
    declared = Knocker(hand=TWO_WAYS["knocker"], melds=["5C 5H 5S", "2D 3D 4D 5D"])
    assert ruling(score(declared, TWO_WAYS["defender"])) == ("undercut", "defender", 28)


def test_no_layoffs_on_gin():
    scored = score(GIN, DEFENDER)
    assert (ruling(scored), scored.defender.layoffs) == (("gin", "knocker", 47 + 25), ())


def test_a_defenders_zero_is_an_undercut_and_not_gin():
    scored = score(KNOCKER, "6H QC QD QS 3D 4D 5D 9S 10S JS", rules="classic")
    assert (scored.defender.deadwood, ruling(scored)) == (0, ("undercut", "defender", 8 + 10))


def test_a_run_of_five_or_more():
    assert [str(meld) for meld in analyze("3S 4S 5S 6S 7S KC KD 9H 2C AD").melds] == ["3S 4S 5S 6S 7S"]
    assert [len(meld.cards) for meld in analyze("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S").melds] == [10]


def test_one_run_lends_cards_to_two_sets():
    analysis = analyze("4H 5H 6H 7H 8H 4C 4D 8C 8D KS")
    assert [str(meld) for meld in analysis.melds] == ["4C 4D 4H", "8C 8D 8H", "5H 6H 7H"]
    assert analysis.deadwood == 10


def test_the_best_discard_is_not_the_highest_leftover():
    # The best melds of all eleven leave two aces, and dropping one of those misses the gin.
    analysis = analyze("2C AD 2D 3D 4D AH 2H 4H AS 2S 4S")
    assert (analysis.discard, analysis.gin) == ("3D", True)


def test_keeping_a_card_off_a_meld_can_score_more():
    scored = score("3H 4H 5H 6H KC KD KS KH 2C 2D", "7H 8H QC JD 9S 10C 4S 5D AS 3C")
    (better,) = scored.other_laydowns
    assert (scored.points, better.points, str(better.knocker.unmatched)) == (52 - 4, 67 - 10, "2C 2D 6H")


@pytest.mark.parametrize(("hand", "deadwood"), [("8D", 0), ("7D 8D 3S", 3), ("8D 8S 8C 2H", 2)])
def test_layoffs_take_part_of_a_hand_and_say_so(hand, deadwood):
    found = layoffs(["9D 10D JD"], hand)
    assert found.best.deadwood == deadwood
    assert f"only the {len(hand.split())} card" in found.explanation[-1]
