"""Reviewing a round."""

from ginrummy_app.cli.command import Command

COMMANDS: dict[str, Command] = {}
