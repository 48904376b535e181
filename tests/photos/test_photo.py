"""Reading cards from drawn scenes that training has not seen, and refusing what is no photo."""

import io
import json
import math
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image

from ginrummy import photo
from tests.cli.running import run
from tests.samples import KNOCKER, ROOT

HERE = Path(__file__).parent
SHOWN = json.loads((HERE / "cards.json").read_text())
FAN = ROOT / "docs/examples/knocker.jpg"


def saved(picture, kind="JPEG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def test_it_finds_nearly_every_card_and_invents_none():
    read = {name: set(photo(HERE / name).cards) for name in SHOWN}
    assert {name: read[name] - set(cards["laid"]) for name, cards in SHOWN.items()} == {name: set() for name in SHOWN}
    clear = [card in read[name] for name, cards in SHOWN.items() for card in cards["clear"]]
    assert sum(clear) >= 0.9 * len(clear) > 20


@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
def test_each_format_gives_the_cards_at_the_route_and_the_command(client, kind):
    contents = saved(Image.open(FAN), kind)
    reply = client.post("/v1/photo", data=contents).json
    assert sorted(reply["cards"]) == sorted(KNOCKER.split())
    assert json.loads(run("photo", "-", "--json", stdin=contents).stdout) == reply


def test_a_phones_rotation_tag_is_obeyed():
    tags = Image.Exif()
    tags[0x0112] = 6
    tagged = photo(saved(Image.open(FAN).rotate(90, expand=True), exif=tags, quality=95)).sightings
    for sighting in photo(FAN).sightings[:5]:
        assert any(math.dist((sighting.x, sighting.y), (each.x, each.y)) < 0.02 for each in tagged)


@pytest.mark.parametrize("size", [(900, 700), (1, 1), (5000, 2)])
def test_a_photo_with_no_cards_gives_none(size):
    read = photo(saved(Image.effect_noise(size, 60), "PNG"))
    assert (len(read.cards), "For a better photo" in read.explanation[-1]) == (0, True)


def claiming(width, height):
    """A small PNG whose header gives this size."""
    contents, header = (
        saved(Image.new("1", (8, 8)), "PNG"),
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0),
    )
    return contents[:12] + header + struct.pack(">I", zlib.crc32(header)) + contents[33:]


@pytest.mark.parametrize(
    ("contents", "status", "words"),
    [
        (lambda: b'{"hand": "7h"}', 422, "no image"),
        (lambda: FAN.read_bytes()[:20_000], 422, "cut off"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), 422, "Export it as JPEG"),
        (lambda: claiming(8000, 7000), 413, "50 megapixels"),
        (lambda: claiming(60_000, 60_000), 413, "50 megapixels"),
        (lambda: claiming(70_000, 2), 413, "65,535 pixels"),
        (lambda: saved(Image.new("L", (4200, 3200)), "WEBP", method=0), 413, "WebP photo may have 13 megapixels"),
        (lambda: saved(Image.new("RGB", (6000, 4200)), progressive=True, subsampling=0), 413, "25 megapixels"),
        (lambda: bytes(21 << 20), 413, "20 MiB"),
    ],
    ids=[
        "JSON",
        "cut off",
        "HEIC",
        "too many pixels",
        "a bomb",
        "too long",
        "a large WebP",
        "a large progressive JPEG",
        "too large",
    ],
)
def test_what_is_no_photo_is_refused_with_what_to_do(client, contents, status, words):
    refused = client.post("/v1/photo", data=contents())
    assert (refused.status_code, words in refused.json["detail"]) == (status, True)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
@pytest.mark.parametrize("side", [2000, 2400])
def test_a_square_photo_takes_under_400_megabytes(tmp_path, side):
    """The graph's memory follows the area, and grows over the first few photos."""
    Image.open(FAN).resize((side, side)).save(square := tmp_path / "square.jpg")
    program = "import sys, ginrummy, ginrummy_app.web; [ginrummy.photo(sys.argv[1]) for _ in range(3)]; "
    program += "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    assert int(subprocess.check_output([sys.executable, "-c", program, square])) * 1024 < 400e6


def test_without_the_extra_it_says_how_to_install_it_and_nothing_else_needs_it():
    program = "import sys; sys.modules['PIL'] = sys.modules['onnxruntime'] = None; import ginrummy_app.web; "
    program += "from ginrummy_app.cli import main; main(['photo', '-'])"
    result = subprocess.run([sys.executable, "-c", program], input="", capture_output=True, text=True)
    assert (result.returncode, "pip install '.[photo]'" in result.stderr) == (1, True)
