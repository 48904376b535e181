"""Explaining a score sheet."""

from collections.abc import Iterator

from ginrummy.rules.options import Rules
from ginrummy.scoring.points import bonus_for
from ginrummy.sheet.entries import Entry, Round
from ginrummy.sheet.standings import PlayerTotal, Standing
from ginrummy.words import amount


def remarks_on_round(number: int, round_: Round, entry: Entry, rules: Rules) -> Iterator[str]:
    """What a score keeper should look at again."""
    if entry.outcome == "illegal_knock":
        count = ""
        if checked := entry.played:
            count = f" ({checked.played.knock.laydown.deadwood} deadwood, limit {checked.round_rules.knock_limit})"
        yield f"Round {number} is an illegal knock{count}, so it scores nothing."
    if round_.final_points is None or entry.winner is None:
        return
    outcome = "gin" if entry.outcome == "big_gin" and not rules.big_gin_bonus else entry.outcome
    if entry.points < (bonus := bonus_for(outcome, rules)):
        name = outcome.replace("_", " ")
        yield f"Round {number} stands as entered, but {entry.points} is less than the {name} bonus of {bonus} alone."
    if rules.spades_double and entry.boxes > 1 and round_.first_upcard is None:
        yield f"Round {number} names no first upcard, so its extra boxes are not doubled."


def explain_game(
    rounds: list[Round],
    counted: int,
    remarks: list[str],
    games: tuple[Standing, ...],
    next_dealer: str | None,
    rules: Rules,
) -> tuple[str, ...]:
    said = []
    for number, standing in enumerate(games, 1):
        said += _standing(standing, f"game {number}" if len(games) > 1 else "the game", rules)
    if next_dealer is not None:
        said.append(f"{next_dealer} deals next.")
    if counted + 1 == len(rounds):
        said.append(f"Round {len(rounds)} came after the end of the game, so it is not counted.")
    elif counted < len(rounds):
        said.append(f"Rounds {counted + 1} to {len(rounds)} came after the end of the game, so they are not counted.")
    said += remarks
    if not (rules.spades_double or rules.upcard_sets_limit) and any(round_.first_upcard for round_ in rounds):
        said.append("The first upcard changes nothing under these rules.")
    return tuple(said)


def _standing(standing: Standing, game: str, rules: Rules) -> list[str]:
    first, second = standing.players
    if standing.margin is None:
        scores = f"{first.name} has {first.total} and {second.name} has {second.total}"
        return [f"In {game}, {scores}; the first to reach {rules.target} wins."]
    winner, loser = (first, second) if first.name == standing.winner_name else (second, first)
    said = [f"{winner.name} reached the target of {rules.target} and wins {game}."]
    if winner.shutout_bonus:
        said.append(f"{loser.name} scored no points, so it is a shutout.")
    said += [_itemized(winner, rules), _itemized(loser, rules)]
    margin = f"The margin is {winner.total} − {loser.total} = {standing.margin}".replace("-", "−")
    if standing.margin < 0:
        return [*said, f"{margin}: {loser.name}'s boxes outweigh the win, but the game is still {winner.name}'s."]
    return [*said, f"{margin}."]


def _itemized(player: PlayerTotal, rules: Rules) -> str:
    parts = [amount(player.points, "point")]
    if player.box_bonus:
        parts.append(f"{player.box_bonus} for {amount(player.boxes, 'box', 'boxes')} at {rules.box_bonus}")
    if player.game_bonus:
        parts.append(f"{player.game_bonus} for the game")
    if player.shutout_bonus:
        parts.append(f"{player.shutout_bonus} for the shutout")
    return f"{player.name} has {' + '.join(parts)}{f' = {player.total}' if len(parts) > 1 else ''}."
