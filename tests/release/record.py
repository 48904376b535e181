"""Record a release for the guard: with that release installed, `python -m tests.release.record`."""

import json
import lzma

from ginrummy import __version__
from tests.release import surface
from tests.release.questions import Questions
from tests.samples import ROOT


def ask(route, body):
    return surface.reply("POST", f"/v1/{route}", json.dumps(body))["reply"]


record = {
    "signatures": surface.signatures(),
    "results": surface.results(),
    "commands": surface.commands(),
    "members": surface.members(),
    "spec": surface.spec(),
    "runs": surface.runs(),
    "requests": [[question, surface.reply(*question)] for question in Questions(ask, seed=__version__)],
}
with lzma.open(ROOT / f"tests/release/fixtures/{__version__}.json.xz", "xt") as file:  # A record is never replaced.
    json.dump(record, file, separators=(",", ":"))
