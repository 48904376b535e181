"""What a photo costs a worker: a phone's, and the largest of each kind that is taken."""

import io
from typing import Any

from PIL import Image, ImageChops

from benchmarks.report import peak_megabytes
from benchmarks.stress.clients import connect, cpu_seconds, exchange
from tests.samples import ROOT
from tests.servers import serve

_GRAIN = 3  # A sensor's noise, which is most of the work of decoding.
_PHOTOS = (
    ("a JPEG", (4000, 3000), {"format": "JPEG", "quality": 92}),
    ("a JPEG", (8160, 6120), {"format": "JPEG", "quality": 92}),
    ("a progressive JPEG", (8160, 6120), {"format": "JPEG", "quality": 92, "progressive": True}),
    ("a WebP", (4000, 3000), {"format": "WEBP", "quality": 92}),
    ("a PNG", (4000, 3000), {"format": "PNG"}),
    ("a square PNG", (7070, 7070), {"format": "PNG"}),
)


def _photo(size: tuple[int, int], how: dict[str, Any]) -> bytes:
    """A file that would be too large has grain in only a part of it."""
    photo = Image.open(ROOT / "docs/examples/knocker.jpg").resize(size)
    width, height = size
    grainy = photo.crop((0, 0, width, min(height, 12_000_000 // width) if how["format"] == "PNG" else height))
    photo.paste(ImageChops.add(grainy, Image.effect_noise(grainy.size, _GRAIN).convert("RGB"), offset=-128))
    photo.save(saved := io.BytesIO(), **how)
    return saved.getvalue()


def measure() -> None:
    for name, size, how in _PHOTOS:
        contents = _photo(size, how)
        with serve() as server:
            (worker,), seconds = server.workers(), []
            for _ in range(4):  # The first loads the graph.
                before = cpu_seconds(worker)
                assert exchange(connect(server.port), "/v1/photo", contents) == 200
                seconds.append(cpu_seconds(worker) - before)
            peak = peak_megabytes(worker)
        about = f"{name} of {size[0] * size[1] / 1e6:.0f} megapixels and {len(contents) / 2**20:.0f} MiB"
        print(f"  {about}: {sorted(seconds[1:])[1]:.2f} s, {peak:.0f} MB")
