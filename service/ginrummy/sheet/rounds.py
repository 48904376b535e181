"""A round of a score sheet as it is entered, in any of its forms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from ginrummy.declaring import Between, Loose, ReadBy
from ginrummy.rules.round_rules import FirstUpcard
from ginrummy.scoring.points import RoundOutcome
from ginrummy.scoring.sides import Defender, Knocker
from ginrummy.sheet.sides import LARGEST_TEAM
from ginrummy.values import LONGEST_NAME, MOST_POINTS, fold, short_name, whole_number

RowOutcome = Literal[RoundOutcome, "net"]
HIGHEST_TOTAL = 1_000_000_000  # Above any game's, and within the integers of every client.
MOST_SIDES = 3


def _read_label(given: object) -> str:
    return short_name(str(given) if type(given) is int and abs(given) < 10**LONGEST_NAME else given)


def _read_score(given: object) -> int:
    return 0 if given is None else whole_number(given, 0, MOST_POINTS)  # Null is a column left blank.


Label = Annotated[
    str | None, "A label of the app's own. It changes no score, and comes back in the reply.", ReadBy(_read_label)
]
Points = Annotated[int | None, Between(0, MOST_POINTS)]
Totals = Annotated[Loose[Sequence[Annotated[int, Between(0, HIGHEST_TOTAL)]]] | None, Between(0, MOST_SIDES)]


@dataclass(frozen=True, slots=True, kw_only=True)
class TableRound:
    """One hand, in one of four forms: `knocker_name`, `knocker` and `defender`; `winner_name`, `outcome` and
    `points_before_bonus`; `winner_name` and `final_points`; or an `outcome` of `dead` or `tie` alone."""

    knocker_name: Annotated[str | None, "Who went out, in a round by cards or by count: a player or a team."] = None
    knocker: Annotated[Loose[Knocker] | None, "That player's cards or count."] = None
    defender: Annotated[Loose[Defender] | None, "The other player's cards or count."] = None
    winner_name: Annotated[str | None, "Who scored, in a round by points: a player or a team."] = None
    outcome: Annotated[Loose[RoundOutcome] | None, "How a round by points ended; `knock` if left out."] = None
    points_before_bonus: Annotated[Points, "The points to which the bonus and any doubling are added."] = None
    final_points: Annotated[Points, "The points, entered as they are."] = None
    first_upcard: FirstUpcard = None
    dealer_name: Annotated[str | None, "Who dealt, if not the one due to. The rotation goes on from there."] = None
    opponent_name: Annotated[
        str | None,
        "Who played against the knocker or winner. Among three players it overrides the rotation, and is required "
        "where the knocker or winner was due to sit out.",
    ] = None

    @staticmethod
    def in_full(given: object) -> object:
        if isinstance(given, Mapping) and isinstance(said := given.get("outcome"), str) and fold(said) == "misdeal":
            return {**given, "outcome": "dead"}
        return given


@dataclass(frozen=True, slots=True, kw_only=True)
class Round(TableRound):
    """A round in one of six forms: `knocker_name`, `knocker` and `defender`; `winner_name`, `outcome` and
    `points_before_bonus`; `winner_name` and `final_points`; `scores`; an `outcome` of `dead` or `tie` alone; or
    `tables`."""

    tables: Annotated[
        Loose[Sequence[TableRound]] | None, "The hands that two teams played at once.", Between(0, LARGEST_TEAM)
    ] = None
    scores: Annotated[
        Loose[Sequence[Annotated[int, Between(0, MOST_POINTS), ReadBy(_read_score)]]] | None,
        "A figure for each player or team, in their order. The one above 0 is that side's `final_points`, and with "
        "none the hand is dead.",
        Between(0, MOST_SIDES),
    ] = None
    written_totals: Annotated[
        Totals,
        "The running totals that somebody wrote down after this round, in the same order. They are checked, and never "
        "used. Refused under `three_games`.",
    ] = None
    id: Label = None
