"""The advice as sentences, and why one move is better than another."""

from collections.abc import Iterator

from ginrummy.advisor.evaluation import Evaluation, MoveValue, place_of
from ginrummy.advisor.explain import facts
from ginrummy.advisor.explain.clauses import RISKY, danger_of, ends_round, gin_hopes, keeps
from ginrummy.advisor.explain.phrases import doing, percent, sentence
from ginrummy.advisor.explain.reasons import reasons_for
from ginrummy.advisor.limits import unfamiliar
from ginrummy.advisor.seen import unseen_in
from ginrummy.deck import WHOLE_DECK, Card, bits_of, cards_in
from ginrummy.words import amount, card_list, listed

_CLOSE_POINTS, _CLOSE_CHANCE = 0.15, 0.001
_NEAR_THE_END = 25
_SMALL_WIN = 10  # Most knocks score this much, so a player who needs no more has no need of gin.
_LIKELY_MELD = 0.25
_RANKS = (
    *("aces", "twos", "threes", "fours", "fives", "sixes", "sevens"),
    *("eights", "nines", "tens", "jacks", "queens", "kings"),
)
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def explain_advice(evaluation: Evaluation) -> tuple[str, ...]:
    best = evaluation.moves[0]
    said = [instruction(evaluation, best), *reasons_for(evaluation, best), _margin(evaluation)]
    said += [*_the_score(evaluation), *_collecting(evaluation)]
    if rules := unfamiliar(evaluation.position):
        said.append(f"These figures are rough: the advisor has had little or no practice with {listed(rules, 'or')}.")
    return tuple(said)


def instruction(evaluation: Evaluation, option: MoveValue) -> str:
    """For example, "Discard 9♦."."""
    card = option.card.symbol if option.card else ""
    if option.action == "take":
        if option.then_discard is None:
            return f"Take {card}, and go big gin."
        then = "discard" if not option.goes_out else "knock, discarding" if option.deadwood else "go gin, discarding"
        return f"Take {card}, and then {then} {option.then_discard.symbol}."
    if option.action == "knock":
        return f"{'Knock' if option.deadwood else 'Go gin'}, discarding {card}."
    orders = {"discard": f"Discard {card}.", "draw": "Draw from the stock.", "pass": "Pass.", "big_gin": "Go big gin."}
    return orders[option.action]


def why_better(evaluation: Evaluation, better: MoveValue, worse: MoveValue) -> list[str]:
    """What sets two options apart, with "it" for the better one. Never empty."""
    said = []
    if better.action == worse.action == "discard" and better.card and worse.card:
        said = list(_between_discards(evaluation, better, worse, better.card, worse.card))
    elif better.action == worse.action == "knock" and (better.deadwood or 0) < (worse.deadwood or 0):
        said = [f"It goes out with {better.deadwood or 'gin'} rather than {worse.deadwood}."]
    elif better.action == "discard" and worse.action == "knock" and not ends_round(evaluation, better.card):
        risk = f"the knock is undercut {percent(worse.undercut_chance or 0)} of the time"
        said = [sentence(f"{risk}; {gin_hopes(evaluation, better)}")]
    elif better.action in ("knock", "big_gin"):
        said = reasons_for(evaluation, better)[1:]
    return said or reasons_for(evaluation, better)


def _between_discards(
    evaluation: Evaluation, better: MoveValue, worse: MoveValue, card: Card, other: Card
) -> Iterator[str]:
    position, kept, instead = evaluation.position, better, worse
    if ends_round(evaluation, card):
        return
    meld = facts.meld_with(position, other, kept.kept)
    if meld and meld.bits & instead.unmatched:
        yield f"Discarding {other.symbol} breaks up {meld.symbols}."
    elif kept.outs.bit_count() > instead.outs.bit_count():
        yield f"It keeps {keeps(evaluation, kept, kept.outs & ~instead.outs)}."
    if (evaluation.danger(worse.card) if worse.action == "discard" and worse.card else 0) >= (
        evaluation.danger(better.card) if better.action == "discard" and better.card else 0
    ) + 0.05:
        safer = f"for {card.symbol} the chance is {percent(evaluation.danger(card))}"
        yield f"{other.symbol} {danger_of(evaluation, other)}; {safer}."
    if (better.deadwood or 0) < (worse.deadwood or 0):
        yield f"It leaves {better.deadwood} deadwood rather than {worse.deadwood}."


def _margin(evaluation: Evaluation) -> str:
    best, *others = evaluation.moves
    points = best.expected_points
    expects = f"Expect to {'win' if points >= 0 else 'lose'} {abs(points):.1f} points on average"
    if best.win_chance is not None:
        expects = f"Expect to win the game {percent(best.win_chance)} of the time"
    if best.win_chance == 1:
        return "That wins the game."
    if not others:
        return f"{expects}; there is no other move."
    second = others[0]
    if best.win_chance is not None and second.win_chance is not None:
        lead = best.win_chance - second.win_chance
        margin, is_close = f"{100 * lead:.1f} percentage points", lead < _CLOSE_CHANCE
    else:
        lead = best.expected_points - second.expected_points
        margin, is_close = f"{lead:.1f}", lead < _CLOSE_POINTS
    other = (
        f"playing on by {doing(second)}"
        if best.action in ("knock", "big_gin") and not second.goes_out
        else doing(second)
    )
    if is_close:
        return f"{expects}; {other} is about as good."
    return f"{expects}, which is {margin} better than the next best, {other}."


def _the_score(evaluation: Evaluation) -> Iterator[str]:
    position = evaluation.position
    if position.my_score is None or position.opponent_score is None:
        return
    mine, theirs = (position.round_rules.rules.target - score for score in (position.my_score, position.opponent_score))
    if min(mine, theirs) <= _NEAR_THE_END and evaluation.moves[0].win_chance != 1:
        gin_wins = _SMALL_WIN < mine <= position.round_rules.rules.gin_bonus * position.round_rules.multiplier
        needs = f"You need {amount(mine, 'point')} for the game{', so gin would win it' if gin_wins else ''}"
        yield f"{needs}; the opponent needs {theirs}."
    best, richest = evaluation.moves[0], max(evaluation.moves, key=lambda option: option.expected_points)
    if richest.expected_points > best.expected_points + 1:
        yield sentence(f"{doing(richest)} would score more on average, but would win the game less often")


def _collecting(evaluation: Evaluation) -> Iterator[str]:
    position = evaluation.position
    if not (known := position.opponent_known) or (
        evaluation.best.deadwood == 0 and evaluation.best.action not in ("draw", "pass")
    ):
        return
    unseen, loose = unseen_in(position), evaluation.moves[0].unmatched
    near = [card for card in cards_in(unseen | loose) if facts.neighbors_among(position, card, known)]
    near.sort(key=lambda card: -evaluation.opponent.wanted[place_of(card)])
    aims = listed(list(dict.fromkeys(aim for card in cards_in(known) if (aim := _aim(evaluation, card)))))
    wanted = bits_of(card for card in near[:4] if evaluation.opponent.wanted[place_of(card)] >= RISKY)
    guesses = [f"seems to be collecting {aims}"] if aims else []
    guesses += [f"may well want {card_list(wanted, 'or')}"] if wanted else []
    if guesses:
        yield f"The opponent, who took {card_list(known)}, {', and '.join(guesses)}."


def _aim(evaluation: Evaluation, card: Card) -> str | None:
    """What a card that the opponent took was for, where one kind of meld is much the likelier."""
    chances = {True: 0.0, False: 0.0}
    for pair, thirds in facts.partners(evaluation.position, card, WHOLE_DECK).items():
        [other] = cards_in(pair ^ card.bit)
        for third in cards_in(thirds):  # Each meld comes twice, once for each of its other cards.
            chances[other.rank == card.rank] += (
                evaluation.opponent.held[place_of(other)] * evaluation.opponent.held[place_of(third)] / 2
            )
    in_set, in_run = chances[True], chances[False]
    if in_set > max(_LIKELY_MELD, 2 * in_run):
        return _RANKS[card.rank - 1]
    return _SUITS[card.suit] if in_run > max(_LIKELY_MELD, 2 * in_set) else None
