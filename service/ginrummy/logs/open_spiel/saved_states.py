"""What OpenSpiel's `serialize_game_and_state` writes: the game, and then an action a line."""

import re
from collections.abc import Iterator

from ginrummy.logs.open_spiel.history import Text, read_whole, reading
from ginrummy.logs.open_spiel.parameters import put_rules
from ginrummy.logs.transcript import Damage, Transcript

_HEADING = r"(?:#[^\n]*\s*)?(?:\[Meta\][^\[]*)?\[Game\]"
_SAVED_STATE = re.compile(
    rf"{_HEADING}\s*(?P<game>[^\n]*)\s*(?P<state>\[State\])?(?P<actions>.*?)(?={_HEADING}|\Z)", re.DOTALL
)


def is_saved_state(text: str) -> bool:
    return bool(re.search(r"(?m)^\s?\[Game\]", text))


def saved_state_transcripts(text: str) -> Iterator[Transcript]:
    file = Text(text)
    for index, saved in enumerate(_SAVED_STATE.finditer(text)):
        with reading(file.place(saved.start())) as transcript:
            game_place = file.place(saved.start("game"))
            put_rules(transcript, [(saved["game"], game_place)])
            if not saved["state"]:
                raise Damage(game_place, "No [State] follows the game.")
            read_whole(file.actions(*saved.span("actions")), transcript, file.place(saved.start("state")))
            if index == 0 and text[: saved.start()].strip():
                transcript.warnings.append(transcript.start.says("What stands above this saved state was not read."))
        yield transcript
