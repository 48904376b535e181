"""What each operation's command takes and shows."""

from ginrummy_app.cli.command import Command
from ginrummy_app.cli.features import advice, cards, hands, review, rounds, sheets, turns

COMMANDS: dict[str, Command] = {
    name: command
    for feature in (hands, rounds, sheets, advice, turns, review, cards)
    for name, command in feature.COMMANDS.items()
}
