"""What has changed since a release, leaving out what may: additions, and the values of estimates."""

from collections import defaultdict

# The advisor's figures and choices. Their shape is compared, by `changed_shapes`.
ESTIMATES = {
    *("expected_points", "win_chance", "then_discard", "danger", "undercut_chance", "expected_deadwood"),
    *("likely_cards", "best", "loss", "win_loss", "grade", "luck", "mistakes"),
}
ADDED_CAUSES = {"rule:knock_bonus", "as_declared", "knock_stood"}


def changes(then, now, at=""):
    name = at.rsplit("/", 1)[-1]
    if name in ESTIMATES or (name == "move" and isinstance(then, dict)):  # The move that is advised.
        return
    if name == "melds" and then is None and "/legal_moves/" in at:  # Since 1.2, a knock names its melds.
        return
    if isinstance(then, dict) and isinstance(now, dict):
        if then.get("action") == "take" and "then_discard" in then:  # The deadwood follows the advised discard.
            then = {key: value for key, value in then.items() if key != "deadwood"}
        for key, value in then.items():
            yield from changes(value, now[key], f"{at}/{key}") if key in now else [f"{at}/{key} is gone"]
    elif isinstance(then, list) and isinstance(now, list):
        if name == "options" and then and "expected_points" in then[0]:  # Estimates decide their order.
            then, now = sorted(then, key=_move_of), sorted(now, key=_move_of)
        now = _without_additions(name, then, now)
        if len(then) != len(now):
            yield f"{at} was {then!r:.600} and is {now!r:.600}"
        for index, pair in enumerate(zip(then, now, strict=False)):
            yield from changes(*pair, f"{at}/{index}")
    elif type(then) is not type(now) or (then != now and name != "nearest"):  # A new field may be nearer.
        yield f"{at} was {then!r:.300} and is {now!r:.300}"


def _move_of(option):
    return option["action"], option["card"] or ""


def _without_additions(name, then, now):
    """Only these lists may grow, and what they held stays in its order."""
    if name == "choices":
        return [choice for choice in now if choice in then]
    if name == "causes":  # The causes added since come last.
        return now[: len(then)] + [cause for cause in now[len(then) :] if ADDED_CAUSES.isdisjoint(cause["codes"])]
    if name == "errors" and then:  # A refusal may find more that is wrong.
        places = [(fault["code"], fault["pointer"]) for fault in then]
        return [fault for fault in now if (fault["code"], fault["pointer"]) in places]
    return now


def changed_shapes(then, now):
    """In two lists of replies, each place keeps its fields, and holds only the types that it has held."""
    released = _values_by_place(then)
    for place, values in _values_by_place(now).items():
        if place not in released:
            continue
        for kind in set(map(type, values)) - set(map(type, released[place])):
            yield f"{place} is newly {kind.__name__}"
        fields = {field for value in released[place] if isinstance(value, dict) for field in value}
        for field in {field for value in values if isinstance(value, dict) for field in fields - set(value)}:
            yield f"{place}/{field} is gone"


def _values_by_place(replies):
    """The items of a list share one place."""
    found = defaultdict(list)

    def visit(value, place):
        found[place].append(value)
        if isinstance(value, dict):
            for key, inner in value.items():
                if key != "params":  # Its keys differ from one code to the next.
                    visit(inner, f"{place}/{key}")
        elif isinstance(value, list):
            for item in value:
                visit(item, f"{place}/*")

    for reply in replies:
        visit(reply, "")
    return found
