"""Many games: the standings, each pair's record, and who pays whom."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, asdict, dataclass
from typing import Annotated

from ginrummy.asking import answers
from ginrummy.checking import Check
from ginrummy.declaring import AtMost, Between, Loose, Sentences
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.sheet.accounts import Account, HeadToHead, Ledger
from ginrummy.sheet.debts import Debt
from ginrummy.sheet.explain import explain_warnings
from ginrummy.sheet.explain_match import TotalledSheet, explain_games, explain_lead, explain_pairs, explain_payments
from ginrummy.sheet.hollywood import enter_wins
from ginrummy.sheet.reading import MOST_HANDS, Date, Game, check_sheet, limit_hands, list_in
from ginrummy.sheet.rounds import Label
from ginrummy.sheet.stakes import Stakes, worth
from ginrummy.sheet.warnings import find_warnings

MOST_SHEETS = 2_000
_THIRD_GAME = 2


@dataclass(frozen=True, slots=True)
class MatchPlayer:
    name: Annotated[str, "The person, as first spelt."]
    rank: Annotated[int, "From 1, by games won and then by `net_points`. Equals share a rank."]
    games_played: Annotated[int, "Finished games that had a winner. Each Hollywood column is one."]
    games_won: Annotated[int, "Those that this player, or their team, won."]
    games_lost: Annotated[int, "The others."]
    biggest_win: Annotated[int, "The largest `margin` of a game won, or 0."]
    streak: Annotated[int, "The run of wins up to now, or of losses as a negative number."]
    longest_streak: Annotated[int, "The longest run of wins."]
    rating: Annotated[int, "Elo, from 1500 with K = 20. Each pair of a winner and a loser is one result."]
    rounds_won: Annotated[
        int, "Counted rounds and tables won, in unfinished games too. A team's win counts for each member."
    ]
    gins: Annotated[int, "Of those, the gins and big gins."]
    undercuts: Annotated[int, "Of those, the undercuts."]
    net_points: Annotated[int, "What this player is owed, less what they owe."]
    net_amount: Annotated[str | None, "That at the stakes, as an exact decimal with the places of `per_point`."]


@dataclass(frozen=True, slots=True)
class MatchGame:
    """A finished game. `sheet` and `game` count from 0, and `debts` are as settled, with any doubling."""

    sheet: Annotated[int, "The index of its sheet."]
    game: Annotated[int, "Its index among that sheet's `games`: 0, unless it is Hollywood's second or third."]
    id: Label
    date: Date
    winner_name: Annotated[str | None, "The player or team that won; null if it was stopped with the lead shared."]
    margin: Annotated[int | None, "The winner's total less the best of the others."]
    debts: Annotated[tuple[Debt, ...], "Who owes whom for it, with any doubling of a third game."]


@dataclass(frozen=True, slots=True)
class Payment(Debt):
    amount: Annotated[str | None, "That at the stakes, as an exact decimal with the places of `per_point`."]


@dataclass(frozen=True, slots=True)
class Match:
    """`rules` are those of the sheets that have none of their own."""

    players: Annotated[tuple[MatchPlayer, ...], "Each person, in order of first appearance."]
    head_to_head: Annotated[tuple[HeadToHead, ...], "Each pair's record, in order of first appearance."]
    games: Annotated[tuple[MatchGame, ...], "Each finished game."]
    payments: Annotated[
        tuple[Payment, ...], "They settle everybody: the largest debtor pays the largest creditor, again and again."
    ]
    unfinished: Annotated[tuple[int, ...], "The indexes of the sheets with a game still open."]
    warned: Annotated[tuple[int, ...], "The indexes of the sheets that have `warnings` in `/v1/game`."]
    explanation: Sentences


def _limit_hands(sheets: list[object]) -> None:
    limit_hands(round_ for sheet in sheets for round_ in list_in(sheet, "rounds"))


@dataclass
class MatchRequest:
    sheets: Annotated[
        Loose[Sequence[Game]],
        f"Requests of `/v1/game`, oldest first, with {MOST_HANDS:,} rounds at most in all when each table counts as "
        "one.",
        Between(1, None),
        AtMost(MOST_SHEETS, _limit_hands),
    ]
    _: KW_ONLY
    rules: Annotated[RulesLike, "The rules of the sheets that have none; the preset `standard` if left out."] = STANDARD
    stakes: Annotated[Loose[Stakes] | None, "What the points are played for. If left out, every amount is null."] = None


@answers(MatchRequest)
def match(request: MatchRequest) -> Match:
    """Settle up after several games. `rules` are for the sheets that have none.

    >>> sheet = {"players": ["North", "South"], "rounds": [Round(winner_name="South", final_points=110)]}
    >>> match([sheet, sheet], stakes={"per_point": "0.05"}).payments
    (Payment(from_name='North', to_name='South', points=220, amount='11.00'),)
    """
    check, stakes = Check(), request.stakes
    checked = [
        check_sheet(check.within("sheets", index), sheet, request.rules) for index, sheet in enumerate(request.sheets)
    ]
    sheets = list(map(check.finish, checked))
    ledger = Ledger([sheet.lineup for sheet in sheets])
    doubled = _THIRD_GAME if stakes and stakes.third_game_doubles else None
    games, unfinished, totalled = [], [], []
    for index, sheet in enumerate(sheets):
        columns, counted = enter_wins(sheet)
        for entry in sheet.entries[:counted]:
            ledger.credit_round(entry)
        for number, column in enumerate(columns):
            standing = column.standing()
            if column.winner is not None:
                ledger.credit_game(column.sides, column.winner, standing.margin or 0)
            if standing.finished:
                debts = tuple(ledger.charge(debt, times=2 if number == doubled else 1) for debt in standing.debts)
                labels = sheet.given.id, sheet.given.date
                games.append(MatchGame(index, number, *labels, standing.winner_name, standing.margin, debts))
        if not all(column.ending for column in columns):
            unfinished.append(index)
        warnings = explain_warnings(find_warnings(sheet, columns, counted), counted, len(sheet.entries))
        totalled.append(TotalledSheet(sheet.rules, columns, list(warnings)))

    series = [sheet.lineup for sheet in sheets if sheet.rules.three_games]
    in_series = {account.name for lineup in series for side in lineup.sides for account in ledger.members(side)}
    pairs, payments = tuple(ledger.head_to_head()), list(ledger.settle_up())
    return Match(
        players=tuple(_players(ledger.accounts, stakes)),
        head_to_head=pairs,
        games=tuple(games),
        payments=tuple(Payment(**asdict(payment), amount=worth(payment.points, stakes)) for payment in payments),
        unfinished=tuple(unfinished),
        warned=tuple(index for index, sheet in enumerate(totalled) if sheet.warnings),
        explanation=(
            *explain_lead(ledger.accounts),
            *explain_pairs(pairs, in_series),
            *explain_payments(payments, stakes),
            *explain_games(totalled, unfinished, doubled),
        ),
    )


def _players(accounts: Sequence[Account], stakes: Stakes | None) -> Iterator[MatchPlayer]:
    order = sorted(account.place for account in accounts)
    for account in accounts:
        record = asdict(account)
        record.update(biggest_win=account.biggest_win or 0, rating=round(account.rating))
        del record["number"]
        yield MatchPlayer(
            **record,
            rank=1 + bisect_left(order, account.place),
            games_played=account.games_won + account.games_lost,
            net_amount=worth(account.net_points, stakes),
        )
