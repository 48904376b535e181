"""Who deals each round, and which of three players sits it out."""

from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.errors import quote
from ginrummy.rules.options import Rules
from ginrummy.sheet.entries import Entry
from ginrummy.sheet.rounds import Round
from ginrummy.sheet.sides import Lineup


class Seats(NamedTuple):
    """Each is the index of a side. Of two sides, neither is idle."""

    dealer: int
    idle: int | None = None


def first_seats(dealer: int, lineup: Lineup) -> Seats:
    """Of three players, the first dealer plays the next in the list."""
    return Seats(dealer, (dealer + 2) % 3 if len(lineup.sides) == 3 else None)


def take_seats(check: Check, due: Seats | None, entry: Entry, lineup: Lineup) -> tuple[Seats, Entry] | None:
    """The seats as the round corrects them, and its entry with the opponent filled in.

    After a faulty round nobody knows who was `due`, so only a round that names both its players can be seated.
    """
    entry = _with_assumed_opponent(entry, due, lineup) if due else entry
    named, opponent = entry.named, entry.opponent
    if len(lineup.sides) == 3 and named and opponent:
        idle = _third(named.side, opponent.side)
        due = due or Seats(named.side, idle)
        # Where the dealer is benched, the player who comes in deals.
        due = Seats(due.idle if due.dealer == idle and due.idle is not None else due.dealer, idle)
    elif due and due.idle is not None and named:
        if named.side == due.idle:
            detail = f"It was the turn of {quote(named.name)} to sit out, so opponent_name must say who else played."
            check.refuse("missing_field", ("opponent_name",), detail)
            return None
        entry = entry._replace(opponent=lineup.sides[_third(named.side, due.idle)])
    if due and entry.dealer:
        if entry.dealer.side == due.idle:
            check.conflict(("dealer_name",), f"{quote(entry.dealer.name)} sat out this round, so cannot have dealt it.")
            return None
        due = due._replace(dealer=entry.dealer.side)
    return (due, entry) if due else None


def _with_assumed_opponent(entry: Entry, due: Seats, lineup: Lineup) -> Entry:
    """A round by `scores` may be won by the player who was due to sit out: paper sheets do not say who played."""
    is_by_scores = isinstance(entry.given, Round) and entry.given.scores
    if not is_by_scores or entry.opponent or not entry.named or entry.named.side != due.idle:
        return entry
    if entry.dealer and entry.dealer.side != entry.named.side:
        return entry._replace(opponent=entry.dealer)
    last_winner = lineup.sides[_third(due.dealer, entry.named.side)]
    return entry._replace(opponent=last_winner, opponent_assumed=True)


def next_seats(seats: Seats, entry: Entry, rules: Rules) -> Seats:
    winner = entry.winner
    if seats.idle is not None:  # The loser sits out, and the player who comes in deals.
        return Seats(seats.idle, _third(winner.side, seats.idle)) if winner else seats
    if entry.outcome in ("dead", "illegal_knock"):
        return seats
    if rules.dealer_rotation == "alternate":
        return Seats(1 - seats.dealer)
    if winner is None:
        return seats
    return Seats(winner.side if rules.dealer_rotation == "winner" else 1 - winner.side)


def _third(one: int, another: int) -> int:
    return 3 - one - another
