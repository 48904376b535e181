"""Reading cards as they are written."""

from ginrummy_app.cli.command import Command

COMMANDS: dict[str, Command] = {}
