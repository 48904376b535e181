"""One run of a command: its arguments, the request that they make, and the printing of the reply."""

import io
from dataclasses import dataclass
from typing import Any

import click

from ginrummy.errors import GinRummyError
from ginrummy.rules.presets import changed_rules
from ginrummy_app.cli.terminal import show, write_json
from ginrummy_app.cli.text import file_text
from ginrummy_app.operations.operation import Operation, Reply
from ginrummy_app.problems import problem
from ginrummy_app.strict_json import parse_json
from ginrummy_app.views import VIEWS
from ginrummy_app.views.text import show_problem


@dataclass
class Call:
    operation: Operation
    fields: dict[str, Any]  # The arguments that stand for the request's fields.
    options: dict[str, Any]  # The command's other arguments.
    file: io.BufferedReader | None
    encoding: str | None
    preset: str | None
    changes: dict[str, str]
    as_json: bool

    def text(self) -> str:
        return file_text(self.file, self.encoding) if self.file else "{}"

    def rules(self, own: object = None) -> object:
        """As a request has them: its own or `--rules`, and then each `--rule`."""
        return changed_rules(own if self.preset is None else self.preset, self.changes)

    def answer(self, request: object) -> Reply:
        """The arguments replace the request's fields."""
        if isinstance(request, dict):
            request = request | self.fields | {"rules": self.rules(request.get("rules"))}
        return self.operation.answer(request)

    def show(self, reply: Reply) -> None:
        print_reply(self.operation.name, reply, self.as_json)


def print_reply(name: str, reply: Reply, as_json: bool) -> None:
    if as_json:
        write_json(reply)
    else:
        show(VIEWS[name](reply))


def complain(error: GinRummyError, as_json: bool, *, indent: bool = True) -> None:
    if as_json:
        write_json(problem(error), indent=indent, err=True)
    else:
        click.echo("\n".join(show_problem(problem(error))), err=True)


def answer_request(call: Call) -> None:
    call.show(call.answer(parse_json(call.text())))
