"""Which move comes first, and the melds to lay on going out."""

from collections.abc import Iterator
from dataclasses import replace

from ginrummy.advisor.evaluation import Evaluation, MoveValue, Override, place_of
from ginrummy.advisor.seen import has_gone_round
from ginrummy.deck.card import Card
from ginrummy.rules.laydowns import ranked_laydowns
from ginrummy.solver.search import Laydown
from ginrummy.turns.moves import GOING_OUT, LegalMove
from ginrummy.turns.position import Position

_MOST_HELD_BACK = 4  # No layoff is likely enough to be worth more deadwood than this.
_LEAST_WIN_DIFFERENCE = 0.001  # The least that a sentence or a table shows.
_DIGITS = 9  # Figures that agree this far differ only by the order in which they were summed.


def rank(position: Position, moves: list[MoveValue]) -> tuple[list[MoveValue], Override | None]:
    """Best first, and the rule that picked the first, if its figures did not."""
    ranked = sorted(_levelled(sorted(moves, key=preference)), key=preference)
    first = _first_of(ranked)
    if first is not ranked[0]:
        return [first, *(move for move in ranked if move is not first)], "gin"
    if first.action == "take" and _only_goes_round(position, take=first, decline=ranked[1]):
        return ranked[::-1], "going_round"
    return ranked, None


def _levelled(ranked: list[MoveValue]) -> Iterator[MoveValue]:
    """Win chances that cannot be told apart are given as one, so that the points decide among them."""
    leader = ranked[0]
    for move in ranked:
        ahead, chance = leader.win_chance, move.win_chance
        if not ahead or not chance or ahead == 1 or abs(ahead - chance) >= _LEAST_WIN_DIFFERENCE:
            leader = move
        is_moved = move is not leader and leader.utility != leader.expected_points  # Else the points rank them already.
        yield replace(move, win_chance=leader.win_chance, utility=leader.utility) if is_moved else move


def preference(move: MoveValue) -> tuple[float, ...]:
    """Sorts the best first. Among equals, it goes out only to score, leaves the top card, and sheds the most."""
    return (
        move.win_chance != 1,
        -round(move.utility, _DIGITS),
        -round(move.expected_points, _DIGITS),
        move.goes_out != (move.expected_points > 0 or move.is_gin),
        move.action == "take",
        move.deadwood,
        -place_of(move.thrown) if move.thrown else 0,
    )


def _first_of(ranked: list[MoveValue]) -> MoveValue:
    """Gin is passed up only for a sure win of the game: any gain from waiting is within the estimates' error."""
    return next((move for move in ranked if move.assures_gin or move.win_chance == 1), ranked[0])


def _only_goes_round(position: Position, take: MoveValue, decline: MoveValue) -> bool:
    gains = take.goes_out or take.deadwood < decline.deadwood
    return not gains and has_gone_round(position, position.discard_pile[-1])


def move_for(evaluation: Evaluation, move: MoveValue) -> LegalMove:
    melds = laydowns_for(evaluation, move)[0].melds if move.action in GOING_OUT else None
    return LegalMove(move.action, move.card, melds)


def possible_laydowns(position: Position, move: MoveValue) -> list[Laydown]:
    """A knock may keep a card out of a meld, to block a layoff."""
    most = move.deadwood and min(move.deadwood + _MOST_HELD_BACK, position.round_rules.knock_limit)
    return ranked_laydowns(move.kept, position.hand | move.kept, position.round_rules, most)


def laydowns_for(evaluation: Evaluation, move: MoveValue) -> list[Laydown]:
    """Best first: the one that was worked out, and then by their deadwood and what is likely to be laid off."""

    def cost(way: Laydown) -> tuple[bool, float]:
        was_worked_out = move.melds is not None and set(way.melds) == set(move.melds)
        return not was_worked_out, way.deadwood + expected_layoffs(evaluation, way)

    return sorted(possible_laydowns(evaluation.position, move), key=cost)


def expected_layoffs(evaluation: Evaluation, laydown: Laydown) -> float:
    round_rules = evaluation.position.round_rules
    if not round_rules.allows_layoffs(laydown.deadwood):
        return 0
    points: dict[Card, float] = {}
    for meld in laydown.melds:
        for end in round_rules.solver.book.extensions[meld.bits]:
            chance = 1.0
            for card in end:  # Each goes on only after the one before it.
                chance *= evaluation.opponent.held_unmatched[place_of(card)]
                points[card] = max(points.get(card, 0.0), chance * round_rules.solver.card_value(card))
    return sum(points.values())
