"""Explaining a round, and the defender's part in it."""

from ginrummy.rules.round_rules import RoundRules
from ginrummy.scoring.declared import Declared
from ginrummy.scoring.showdown import Knock, Showdown
from ginrummy.solver.defense import Defense
from ginrummy.solver.melds import Meld
from ginrummy.solver.search import Solver
from ginrummy.words import about_upcard, against_limit, amount, counted, listed, meld_list, result


def explain_round(
    round_rules: RoundRules,
    defender: Declared,
    played: Showdown,
    best: Showdown,
    others: list[Showdown],
    assumed: tuple[str, ...],
) -> tuple[str, ...]:
    knock, defense, tally = played
    said = about_upcard(round_rules) + _knocker(round_rules, knock, assumed)
    if tally.outcome == "illegal_knock":
        if defender.layoffs:
            said.append("The layoffs are ignored, because the knock does not stand.")
    elif not defender.hand:
        said.append(f"The defender's deadwood is {defense.deadwood}.")
    elif round_rules.allows_layoffs(knock.laydown.deadwood):
        said += _defender(round_rules.solver, knock.laydown.melds, defense, "The defender lays nothing off.")
    else:
        said += _defender(round_rules.solver, (), defense, "There are no layoffs against gin.")
    said.append(_sum(played))

    if best is not played and tally.outcome != "illegal_knock":
        said.append(
            f"That is the round as declared. The best defense, {_play(best.defense)}, would have left "
            f"{best.defense.deadwood}: {_result(best)}."
        )
    if "knocker.melds" in assumed and "defender.layoffs" in assumed:
        for other in others:
            if other.knock.laydown.deadwood == knock.laydown.deadwood:
                said.append(
                    f"The result depends on the lay-down, which was assumed: {meld_list(other.knock.laydown.melds)} "
                    f"leave the same deadwood, and against the best defense give {_result(other)}."
                )
    return tuple(said)


def explain_layoffs(
    solver: Solver, melds: tuple[Meld, ...], best: Defense, without: int, *, closed: bool, possible: bool
) -> tuple[str, ...]:
    if closed:
        nothing = "These melds are gin, and there are no layoffs against gin."
    elif possible:
        nothing = "The cards that could be laid off do at least as well in the defender's own melds."
    else:
        nothing = "No card fits the knocker's melds."
    said = _defender(solver, melds, best, nothing)
    if best.layoffs:
        said.append(f"Without layoffs the deadwood would be {without}, so they save {without - best.deadwood}.")
    return tuple(said)


def _knocker(round_rules: RoundRules, knock: Knock, assumed: tuple[str, ...]) -> list[str]:
    deadwood, melds, unmatched = knock.laydown
    said = []
    if knock.discard:
        verb = "is assumed to discard" if "knocker.discard" in assumed else "discards"
        said.append(f"The knocker {verb} {knock.discard.symbol}.")
    if knock.hand:
        said.append(f"The knocker lays down {meld_list(melds)}.")
    if knock.big_gin:
        said.append(f"The knocker melds all {round_rules.rules.hand_size + 1} cards: that is big gin.")
    elif deadwood == 0:
        said.append("The knocker has no deadwood: that is gin.")
    else:
        count = (
            f"unmatched {counted(unmatched, deadwood, round_rules.solver)}" if knock.hand else f"deadwood is {deadwood}"
        )
        said.append(f"The knocker's {count}, {against_limit(deadwood, round_rules.knock_limit)}.")
    return said


def _defender(solver: Solver, knocker_melds: tuple[Meld, ...], defense: Defense, no_layoffs: str) -> list[str]:
    said = [f"The defender melds {meld_list(defense.melds)}." if defense.melds else "The defender lays down no melds."]
    if defense.layoffs:
        said.append(f"The defender lays off {_layoffs(solver, knocker_melds, defense)}.")
    else:
        said.append(no_layoffs)
    if defense.unmatched:
        said.append(f"The defender's unmatched {counted(defense.unmatched, defense.deadwood, solver)}.")
    else:
        said.append("The defender has no deadwood left.")
    return said


def _layoffs(solver: Solver, knocker_melds: tuple[Meld, ...], defense: Defense) -> str:
    """For example, "6♥ and then 5♥, and J♥, all on 7♥ 8♥ 9♥ 10♥"."""
    by_meld: dict[int, str] = {}
    for layoff in defense.layoffs:
        index, card = layoff.meld, layoff.card
        if index not in by_meld:
            by_meld[index] = card.symbol
        elif card.bit & solver.book.openings[knocker_melds[index].bits]:
            by_meld[index] += f"{',' if 'then' in by_meld[index] else ''} and {card.symbol}"
        else:
            by_meld[index] += f" and then {card.symbol}"
    return "; ".join(
        [f"{cards}{', all' * (',' in cards)} on {knocker_melds[index].symbols}" for index, cards in by_meld.items()]
    )


def _play(defense: Defense) -> str:
    parts = [f"melding {meld_list(defense.melds)}"] if defense.melds else []
    if defense.layoffs:
        parts.append(f"laying off {listed([layoff.card.symbol for layoff in defense.layoffs])}")
    return " and ".join(parts)


def _result(showdown: Showdown) -> str:
    return result(showdown.tally.outcome, showdown.tally.winner, showdown.tally.points)


def _sum(played: Showdown) -> str:
    tally, knocker, defender = played.tally, played.knock.laydown.deadwood, played.defense.deadwood
    if tally.outcome == "illegal_knock":
        return "The knock is illegal, so nobody scores."
    if tally.outcome == "tie":
        return f"Both have {knocker}. A tie is no undercut under these rules, so nobody scores."
    lead = ""
    if tally.outcome == "knock":
        working = f"{defender} − {knocker}" + (f" + {tally.bonus} for the knock" if tally.bonus else "")
    elif tally.outcome == "undercut":
        lead = "A tie is an undercut under these rules: " if knocker == defender else "That is an undercut: "
        working = f"{knocker} − {defender} + {tally.bonus} for the undercut"
    else:
        working = f"{defender} + {tally.bonus} for {'big gin' if played.knock.big_gin else 'gin'}"
    if tally.multiplier > 1:
        working = f"({working}) × {tally.multiplier}"
    return f"{lead}{working} = {amount(tally.points, 'point')} to the {tally.winner}."
