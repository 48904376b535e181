"""The game at the terminal, kept between runs as the API's record."""

import json
import time
from pathlib import Path

import click

from ginrummy.errors import GinRummyError
from ginrummy_app.cli.terminal import show
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.operations.operation import Reply
from ginrummy_app.strict_json import parse_json
from ginrummy_app.views.text import headline


class SavedGame:
    def __init__(self) -> None:
        self.is_kept = False
        self._path = Path(click.get_app_dir("gin-rummy"), "game.json")
        self._has_warned = False

    def open(self) -> Reply | None:
        """A record that cannot be read is put aside, since a new game would overwrite it."""
        if not self._path.is_file():
            return None
        try:
            game = OPERATIONS["play_game"].answer(parse_json(self._path.read_bytes()))
        except GinRummyError as error:
            aside = self._path.rename(self._path.with_stem(f"unreadable-{time.time_ns()}"))
            show([headline(f"The saved game cannot be read, and is now {aside}. {error}", good=False)])
            return None
        self.is_kept = True
        return None if game["finished"] else game

    def keep(self, game: Reply) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with click.open_file(self._path, "w", atomic=True) as file:
                json.dump(game["record"], file)
            self.is_kept = True
        except OSError as error:
            if not self._has_warned:
                show([headline(f"The game cannot be saved in {self._path}: {error.strerror}.", good=False)])
            self.is_kept, self._has_warned = False, True
