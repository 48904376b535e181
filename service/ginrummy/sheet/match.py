"""An evening's games: each player's record, and who pays whom."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.sheet.accounts import Ledger, settle_up
from ginrummy.sheet.debts import Debt
from ginrummy.sheet.explain_match import explain_games, explain_settlement, game_label
from ginrummy.sheet.hollywood import enter_wins
from ginrummy.sheet.reading import CheckedSheet, Game, read_sheet
from ginrummy.sheet.stakes import CheckedStakes, StakesLike, read_stakes
from ginrummy.sheet.standings import Column

_THIRD_GAME = 2


@dataclass(frozen=True, slots=True)
class MatchPlayer:
    name: str
    games_played: int
    games_won: int
    rounds_won: int
    gins: int
    undercuts: int
    net_points: int
    net_amount: str | None


@dataclass(frozen=True, slots=True)
class MatchGame:
    """A finished game. `sheet` and `game` count from 0, and `debts` are as settled, with any doubling."""

    sheet: int
    game: int
    winner_name: str
    margin: int
    debts: tuple[Debt, ...]


@dataclass(frozen=True, slots=True)
class Payment:
    from_name: str
    to_name: str
    points: int
    amount: str | None


@dataclass(frozen=True, slots=True)
class Match:
    players: tuple[MatchPlayer, ...]
    games: tuple[MatchGame, ...]
    payments: tuple[Payment, ...]
    unfinished: tuple[int, ...]
    explanation: tuple[str, ...]


class CheckedMatch(NamedTuple):
    sheets: list[CheckedSheet]
    stakes: CheckedStakes


def match(
    sheets: Iterable[Game | Mapping[str, object]], *, rules: RulesLike = STANDARD, stakes: StakesLike | None = None
) -> Match:
    """Settle up after several games. `rules` are for the sheets that have none.

    >>> sheet = {"players": ["North", "South"], "rounds": [Round(winner_name="South", final_points=110)]}
    >>> match([sheet, sheet], stakes={"per_point": "0.05"}).payments
    (Payment(from_name='North', to_name='South', points=220, amount='11.00'),)
    """
    return settle_match(check_match(Check(), sheets=sheets, rules=rules, stakes=stakes))


def check_match(check: Check, *, sheets: object, rules: object = None, stakes: object = None) -> CheckedMatch:
    usual_rules = read_rules(check, rules)
    listing = check.within("sheets")
    items = listing.items(sheets, (), "sheets")
    if listing.passed and not items:
        listing.refuse("invalid_value", (), "A match needs at least one sheet.", minimum=1, count=0)
    checked = []
    for index, given in enumerate(items):
        if check.full:
            break
        here = listing.within(index)
        if (game := here.part(Game, given)) and (sheet := read_sheet(here, game, usual_rules)):
            checked.append(sheet)
    return check.finish(CheckedMatch(checked, read_stakes(check.within("stakes"), stakes)))


def settle_match(checked: CheckedMatch) -> Match:
    sheets, stakes = checked
    ledger = Ledger(sheet.lineup for sheet in sheets)
    games, unfinished = [], []
    said: list[str] = []
    booked: dict[str, tuple[Debt, ...]] = {}
    for index, sheet in enumerate(sheets):
        for side in sheet.lineup.sides:
            for player in side.players:
                ledger.account(player)
        columns, counted = enter_wins(sheet)
        for entry in sheet.entries[:counted]:
            ledger.credit_round(entry)
        doubled = _THIRD_GAME if stakes.third_game_doubles else None
        for number, column in enumerate(columns):
            if game := _book(ledger, column, index, number, 2 if number == doubled else 1):
                games.append(game)
                booked[game_label(index, number, len(columns))] = game.debts
        if any(column.winner is None for column in columns):
            unfinished.append(index)
        said += explain_games(index, sheet, columns, counted, doubled)

    accounts = ledger.accounts
    payments = list(settle_up(accounts))
    return Match(
        tuple(MatchPlayer(**asdict(account), net_amount=stakes.amount(account.net_points)) for account in accounts),
        tuple(games),
        tuple(Payment(**asdict(payment), amount=stakes.amount(payment.points)) for payment in payments),
        tuple(unfinished),
        (*said, *explain_settlement(accounts, booked, payments, stakes)),
    )


def _book(ledger: Ledger, column: Column, sheet: int, game: int, times: int) -> MatchGame | None:
    """Only a finished game is settled, or counted as a game."""
    standing = column.standing()
    if standing.winner_name is None or standing.margin is None:
        return None
    for side in column.sides:
        for account in map(ledger.account, side.players):
            account.games_played += 1
            account.games_won += side.side == column.winner
    debts = tuple(ledger.charge(debt, times) for debt in standing.debts)
    return MatchGame(sheet, game, standing.winner_name, standing.margin, debts)
