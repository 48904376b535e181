"""The rules that tables commonly play otherwise, tried as causes of a wrong number."""

from collections.abc import Iterator, Mapping

from ginrummy.deck.card import bits_of
from ginrummy.disputes.recount import Recount
from ginrummy.disputes.slips import Slip
from ginrummy.errors import GinRummyError
from ginrummy.rules.round_rules import RoundRules
from ginrummy.scoring.declared import Declared
from ginrummy.scoring.showdown import knocks
from ginrummy.solver.defense import find_chains, place
from ginrummy.solver.melds import Meld, melded


def _numbers(words: str, *values: int) -> dict[object, str]:
    return {value: words.format(value) for value in values}


# For each rule, its common values and the words for each.
COMMON_VALUES: Mapping[str, Mapping[object, str]] = {
    "tie_undercuts": {True: "a tie is an undercut", False: "a tie scores nothing"},
    "gin_bonus": _numbers("the gin bonus is {}", 20, 25),
    "undercut_bonus": _numbers("the undercut bonus is {}", 10, 15, 20, 25),
    "big_gin_bonus": {0: "big gin is not played", **_numbers("the big gin bonus is {}", 31, 50)},
    "ace_runs": {
        "low": "aces are only low, with no Q-K-A run",
        "high_low": "aces are high or low, so that Q-K-A is a run but K-A-2 is not",
        "around": "runs go round the corner, as in K-A-2",
    },
    "ace_value": _numbers("an unmatched ace counts {}", 1, 11, 15),
    "knock_limit": {0: "only gin may go out (a knock limit of 0)", **_numbers("the knock limit is {}", 5, 10)},
    "upcard_sets_limit": {True: "the first upcard sets the knock limit", False: "the first upcard sets no limit"},
    "spades_double": {True: "a spade upcard doubles the points", False: "a spade upcard doubles nothing"},
    "knock_bonus": {0: "a knock earns no bonus", **_numbers("the knock bonus is {}", 10, 15)},
}


def other_values(rule: str, count: Recount) -> Iterator[Slip]:
    for value, clause in COMMON_VALUES[rule].items():
        if value != getattr(count.round_rules.rules, rule):
            try:
                round_rules = count.round_rules.with_rule(rule, value)
            except GinRummyError:  # A gin bonus above this table's big gin bonus.
                continue
            if recount := _replayed(_reinstated(count, round_rules), round_rules):
                yield Slip(recount, clause, {rule: value})


def _reinstated(count: Recount, round_rules: RoundRules) -> Recount:
    """The round with the overruled melds and layoffs back in it, as far as another ace rule allows them."""
    book, overruled = round_rules.solver.book, count.overruled
    if not overruled or book is count.round_rules.solver.book:
        return count

    def with_false(melds: tuple[Meld, ...] | None, side: Declared) -> tuple[Meld, ...] | None:
        laid = (bits_of(meld.cards) for meld in side.false_melds)
        return None if melds is None else (*melds, *(book.melds[bits] for bits in laid if bits in book.melds))

    return count._replace(
        knocker=count.knocker._replace(melds=with_false(count.knocker.melds, count.knocker)),
        defender_melds=with_false(count.defender_melds, overruled.defender),
        layoffs=None if count.layoffs is None else overruled.defender.laid_off,
    )


def _replayed(count: Recount, round_rules: RoundRules) -> Recount | None:
    knock, knocker = count.knock, count.knocker
    big_gin_played = round_rules.rules.big_gin_bonus > 0
    if round_rules.solver is not count.round_rules.solver or big_gin_played != (
        count.round_rules.rules.big_gin_bonus > 0
    ):
        knocker = knocker._replace(melds=_still_melds(knocker.melds, round_rules), big_gin=None)
        all_melded = melded(knocker.melds or ()).bit_count() > round_rules.rules.hand_size
        if all_melded and not big_gin_played:  # The discard is still to be chosen.
            knocker = knocker._replace(melds=None)
        ways = list(knocks(round_rules, knocker))
        knock = next((way for way in ways if _takes(way.laydown.melds, count.layoffs_made, round_rules)), ways[0])
        if not knock.hand:
            knock = knock._replace(big_gin=count.knock.big_gin and big_gin_played)
    if count.defender_hand and not knock.hand and round_rules.allows_layoffs(knock.laydown.deadwood):
        return None  # The layoffs cannot be known without the knocker's cards.
    defender_melds = _still_melds(count.defender_melds, round_rules)
    return count._replace(round_rules=round_rules, knocker=knocker, knock=knock, defender_melds=defender_melds)


def _takes(melds: tuple[Meld, ...], layoffs: int, round_rules: RoundRules) -> bool:
    return len(place(layoffs, find_chains(melds, layoffs, round_rules.solver), melds)) == layoffs.bit_count()


def _still_melds(melds: tuple[Meld, ...] | None, round_rules: RoundRules) -> tuple[Meld, ...] | None:
    """Declared melds stand, unless the other ace rule forbids one: then the hand is laid anew."""
    return melds if all(meld.bits in round_rules.solver.book.melds for meld in melds or ()) else None
