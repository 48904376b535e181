"""Kaggle's replays, which have the history in `info.actionHistory`."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ginrummy.logs.open_spiel.history import Text, read_whole, reading, state_returns
from ginrummy.logs.open_spiel.parameters import put_rules
from ginrummy.logs.transcript import Damage, Place, Transcript


def is_kaggle(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(re.search(r'"(actionHistory"|open_spiel_|openSpielGame)', text))


def kaggle_transcripts(text: str) -> Iterator[Transcript]:
    file, end = Text(text), 0
    while opening := re.compile(r"\S").search(text, end):
        start, end = opening.start(), len(text)
        with reading(file.place(start)) as transcript:
            replay, end = _decode(file, start)
            _read_kaggle(file, start, end, replay, transcript)
        yield transcript


def _decode(file: Text, start: int) -> tuple[Any, int]:
    try:
        return json.JSONDecoder().raw_decode(file.text, start)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(file.text.rstrip()) or error.msg.startswith("Unterminated")
        why = "it is cut short" if cut else error.msg.lower().removesuffix(" at")
        raise Damage(Place(error.lineno, f"column {error.colno}"), f"The replay is not valid JSON: {why}.") from None
    except (RecursionError, ValueError):
        raise Damage(file.place(start), "The replay is nested too deeply, or has a number that is too long.") from None


def _read_kaggle(file: Text, start: int, end: int, replay: Any, transcript: Transcript) -> None:
    def place_of(key: str) -> Place:
        return file.place(max(start, file.text.rfind(f'"{key}"', start, end)))

    games = []
    if isinstance(given := _at(replay, "configuration", "openSpielGameParameters"), dict):
        parameters = ",".join(f"{name}={value}" for name, value in given.items())
        games.append((f"gin_rummy({parameters})", place_of("openSpielGameParameters")))
    for section, key in (("configuration", "openSpielGameString"), ("info", "openSpielGameStringResolved")):
        if game := _at(replay, section, key):
            games.append((str(game), place_of(key)))
    put_rules(transcript, games)
    # Read again from the text, which has the lines.
    history = re.compile(r'"actionHistory"\s*:\s*\[([^\]]*)\]').search(file.text, start, end)
    if not history or not isinstance(_at(replay, "info", "actionHistory"), list):
        raise Damage(place_of("info"), "The replay has no list at info.actionHistory.")
    read_whole(file.actions(*history.span(1)), transcript, file.place(history.start()))
    if (rewards := _at(replay, "rewards")) is not None:
        state_returns(transcript, rewards, place_of("rewards"))


def _at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
