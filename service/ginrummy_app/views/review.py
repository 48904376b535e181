"""A round's review."""

from ginrummy.advisor.explain.phrases import percent
from ginrummy.turns.explain import seat_name
from ginrummy.words import rounded
from ginrummy_app.operations.operation import Reply
from ginrummy_app.views.text import Lines, headline, signed, styled, table, working
from ginrummy_app.views.turns import move_words


def show_review(reply: Reply) -> Lines:
    decisions = reply["decisions"]
    if decisions:
        cost = "Cost" if decisions[0]["win_loss"] is None else "Win cost"
        yield from table(map(_row, decisions), ("Index", "Player", "Move", "Luck", "Grade", cost, "Better"))
    for decision in decisions:
        if decision["explanation"]:
            yield ""
            yield headline(f"{decision['move']}: the {seat_name(decision['player'])}'s {decision['grade']}", good=False)
            yield from (styled(f"  {sentence}") for sentence in decision["explanation"])
    yield from working(reply)


def _row(decision: Reply) -> tuple[object, ...]:
    played = decision["played"] | {"card": decision["drawn"] or decision["played"]["card"]}
    luck = "" if decision["luck"] is None else signed(decision["luck"])
    start = decision["move"], seat_name(decision["player"]), move_words(played), luck
    if not decision["explanation"]:  # Sound moves are left unmarked, so that the others stand out.
        return *start, "", "", ""
    cost = rounded(decision["loss"]) if decision["win_loss"] is None else percent(decision["win_loss"], 1)
    return *start, decision["grade"], cost, move_words(decision["best"])


def shown_cost(decision: Reply) -> float:
    """The figure that its explanation shows: in chances of the game where it has a score, and otherwise in points."""
    cost: float = decision["loss"] if decision["win_loss"] is None else decision["win_loss"]
    return cost
