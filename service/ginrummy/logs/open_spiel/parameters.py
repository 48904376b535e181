"""The rules that an OpenSpiel game string stands for, such as `gin_rummy(knock_card=5)`."""

import re
from collections.abc import Sequence

from ginrummy.errors import GinRummyError, excerpt, quote
from ginrummy.logs.transcript import Damage, Data, Place, Transcript
from ginrummy.rules.options import Rules

_OPTION_FOR = {
    "gin_bonus": "gin_bonus",
    "undercut_bonus": "undercut_bonus",
    "knock_card": "knock_limit",
    "hand_size": "hand_size",
}
_FULL_DECK = {"num_ranks": "13", "num_suits": "4"}


def default_rules() -> Data:
    return {"preset": "standard", "upcard_offer": True, "last_discard_knock": True, "may_discard_taken": True}


def put_rules(transcript: Transcript, games: Sequence[tuple[str, Place]]) -> None:
    """A file names its game more than once, and not always in full. A later string overrides an earlier."""
    for game, place in games:  # First, since another game's parameters would be the lesser complaint.
        if not re.fullmatch(r"gin_rummy(_proxy)?(\(.*\))?", game.strip()):
            raise Damage(place, f"The game is {quote(game)}, not gin_rummy.")
    rules = default_rules()
    for game, place in games:
        for parameter in re.findall(r"[^\s,()]+", game)[1:]:
            rules |= _options(parameter, place)
    if rules.get("upcard_sets_limit"):  # There the upcard replaces `knock_card`, where ours would be capped by it.
        rules.pop("knock_limit", None)
    transcript.request["rules"] = rules


def _options(parameter: str, place: Place) -> Data:
    name, _, value = parameter.partition("=")
    if name == "oklahoma" and value.lower() in ("true", "false"):
        return {"upcard_sets_limit": value.lower() == "true"}
    if name in _FULL_DECK:
        if value != _FULL_DECK[name]:
            raise Damage(place, f"The game has {excerpt(parameter)}, but only the deck of 52 cards is played here.")
        return {}
    if name not in _OPTION_FOR or not re.fullmatch("-?[0-9]{1,9}", value):
        raise Damage(place, f"{quote(parameter)} is not a parameter of gin_rummy, or has a bad value.")
    options: Data = {_OPTION_FOR[name]: int(value)}
    try:
        Rules(**options)
    except GinRummyError as error:
        raise Damage(place, f"The game has {parameter}, which is not played here. {error}") from None
    return options
