"""The advice as sentences, and why one move is better than another."""

from collections.abc import Iterator

from ginrummy.advisor import facts
from ginrummy.advisor.clauses import RISKY, danger_of, ends_round, gin_hopes, keeps
from ginrummy.advisor.limits import unfamiliar
from ginrummy.advisor.options import Option, Weighing, place_of, unseen_in
from ginrummy.advisor.phrases import doing, percent, sentence
from ginrummy.advisor.reasons import reasons_for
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


def explain_advice(weighing: Weighing) -> tuple[str, ...]:
    best = weighing.options[0]
    said = [instruction(weighing, best), *reasons_for(weighing, best), _margin(weighing)]
    said += [*_the_score(weighing), *_collecting(weighing)]
    if rules := unfamiliar(weighing.position):
        said.append(f"These figures are rough: the advisor has had little or no practice with {listed(rules, 'or')}.")
    return tuple(said)


def instruction(weighing: Weighing, option: Option) -> str:
    """For example, "Discard 9♦."."""
    card = option.card.symbol if option.card else ""
    if option.action == "take":
        if option.then_discard is None:
            return f"Take {card}, and go big gin."
        then = (
            "discard"
            if not weighing.prospect(option).goes_out
            else "knock, discarding"
            if option.deadwood
            else "go gin, discarding"
        )
        return f"Take {card}, and then {then} {option.then_discard.symbol}."
    if option.action == "knock":
        return f"{'Knock' if option.deadwood else 'Go gin'}, discarding {card}."
    orders = {"discard": f"Discard {card}.", "draw": "Draw from the stock.", "pass": "Pass.", "big_gin": "Go big gin."}
    return orders[option.action]


def why_better(weighing: Weighing, better: Option, worse: Option) -> list[str]:
    """What sets two options apart, with "it" for the better one. Never empty."""
    said = []
    if better.action == worse.action == "discard" and better.card and worse.card:
        said = list(_between_discards(weighing, better, worse, better.card, worse.card))
    elif better.action == worse.action == "knock" and (better.deadwood or 0) < (worse.deadwood or 0):
        said = [f"It goes out with {better.deadwood or 'gin'} rather than {worse.deadwood}."]
    elif better.action == "discard" and worse.action == "knock" and not ends_round(weighing, better.card):
        risk = f"the knock is undercut {percent(worse.undercut_chance or 0)} of the time"
        said = [sentence(f"{risk}; {gin_hopes(weighing, weighing.prospect(better))}")]
    elif better.goes_out:
        said = reasons_for(weighing, better)[1:]
    return said or reasons_for(weighing, better)


def _between_discards(weighing: Weighing, better: Option, worse: Option, card: Card, other: Card) -> Iterator[str]:
    position, kept, instead = weighing.position, weighing.prospect(better), weighing.prospect(worse)
    if ends_round(weighing, card):
        return
    meld = facts.meld_with(position, other, kept.kept)
    if meld and meld.bits & instead.unmatched:
        yield f"Discarding {other.symbol} breaks up {meld.symbols}."
    elif kept.outs.bit_count() > instead.outs.bit_count():
        yield f"It keeps {keeps(weighing, kept, kept.outs & ~instead.outs)}."
    if (worse.danger or 0) >= (better.danger or 0) + 0.05:
        safer = f"for {card.symbol} the chance is {percent(better.danger or 0)}"
        yield f"{other.symbol} {danger_of(weighing, other)}; {safer}."
    if (better.deadwood or 0) < (worse.deadwood or 0):
        yield f"It leaves {better.deadwood} deadwood rather than {worse.deadwood}."


def _margin(weighing: Weighing) -> str:
    best, *others = weighing.options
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
    other = f"playing on by {doing(second)}" if best.goes_out and not second.goes_out else doing(second)
    if is_close:
        return f"{expects}; {other} is about as good."
    return f"{expects}, which is {margin} better than the next best, {other}."


def _the_score(weighing: Weighing) -> Iterator[str]:
    position = weighing.position
    if position.my_score is None or position.opponent_score is None:
        return
    mine, theirs = (position.round_rules.rules.target - score for score in (position.my_score, position.opponent_score))
    if min(mine, theirs) <= _NEAR_THE_END and weighing.options[0].win_chance != 1:
        gin_wins = _SMALL_WIN < mine <= position.round_rules.rules.gin_bonus * position.round_rules.multiplier
        needs = f"You need {amount(mine, 'point')} for the game{', so gin would win it' if gin_wins else ''}"
        yield f"{needs}; the opponent needs {theirs}."
    best, richest = weighing.options[0], max(weighing.options, key=lambda option: option.expected_points)
    if richest.expected_points > best.expected_points + 1:
        yield sentence(f"{doing(richest)} would score more on average, but would win the game less often")


def _collecting(weighing: Weighing) -> Iterator[str]:
    position = weighing.position
    if not (known := position.opponent_known) or weighing.options[0].deadwood == 0:
        return
    unseen, loose = unseen_in(position), weighing.prospect(weighing.options[0]).unmatched
    near = [card for card in cards_in(unseen | loose) if facts.neighbors_among(position, card, known)]
    near.sort(key=lambda card: -weighing.wanted[place_of(card)])
    aims = listed(list(dict.fromkeys(aim for card in cards_in(known) if (aim := _aim(weighing, card)))))
    wanted = bits_of(card for card in near[:4] if weighing.wanted[place_of(card)] >= RISKY)
    guesses = [f"seems to be collecting {aims}"] if aims else []
    guesses += [f"may well want {card_list(wanted, 'or')}"] if wanted else []
    if guesses:
        yield f"The opponent, who took {card_list(known)}, {', and '.join(guesses)}."


def _aim(weighing: Weighing, card: Card) -> str | None:
    """What a card that the opponent took was for, where one kind of meld is much the likelier."""
    chances = {True: 0.0, False: 0.0}
    for pair, thirds in facts.partners(weighing.position, card, WHOLE_DECK).items():
        [other] = cards_in(pair ^ card.bit)
        for third in cards_in(thirds):  # Each meld comes twice, once for each of its other cards.
            chances[other.rank == card.rank] += weighing.held[place_of(other)] * weighing.held[place_of(third)] / 2
    in_set, in_run = chances[True], chances[False]
    if in_set > max(_LIKELY_MELD, 2 * in_run):
        return _RANKS[card.rank - 1]
    return _SUITS[card.suit] if in_run > max(_LIKELY_MELD, 2 * in_set) else None
