"""Advice on a position."""

from ginrummy_app.cli.command import Command

COMMANDS: dict[str, Command] = {}
