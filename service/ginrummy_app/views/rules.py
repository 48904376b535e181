"""The list of presets and options."""

from ginrummy_app.operations.operation import Reply
from ginrummy_app.views.text import Lines, table


def show_rules(reply: Reply) -> Lines:
    yield from table((name, preset["description"]) for name, preset in reply["presets"].items())
    yield ""
    default = reply["presets"][reply["default"]]["rules"]
    rows = [(o["name"], str(default[o["name"]]).lower(), _values(o)) for o in reply["options"]]
    yield from table(rows, ("--rule", reply["default"], "Values"))


def _values(option: Reply) -> str:
    if option["kind"] == "integer":
        return f"{option['minimum']} to {option['maximum']}"
    return ", ".join(option["choices"] or ("true", "false"))
