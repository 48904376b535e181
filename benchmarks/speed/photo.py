"""What a photo costs a worker: a phone's, and the largest that is taken."""

import io

from PIL import Image

from benchmarks.report import peak_megabytes
from benchmarks.stress.clients import connect, cpu_seconds, exchange
from tests.samples import ROOT
from tests.servers import serve


def measure() -> None:
    scene = Image.open(ROOT / "docs/examples/knocker.jpg")
    for size, kind in (((4000, 3000), "JPEG"), ((8160, 6120), "JPEG"), ((4000, 3000), "WEBP"), ((8160, 6120), "PNG")):
        saved = io.BytesIO()
        (scene.convert("P") if kind == "PNG" else scene).resize(size).save(saved, kind)
        with serve() as server:
            (worker,), seconds = server.workers(), []
            for _ in range(4):  # The first loads the graph.
                before = cpu_seconds(worker)
                assert exchange(connect(server.port), "/v1/photo", saved.getvalue()) == 200
                seconds.append(cpu_seconds(worker) - before)
            peak = peak_megabytes(worker)
        print(f"  {size[0] * size[1] / 1e6:.0f} megapixels, {kind}: {sorted(seconds[1:])[1]:.2f} s, {peak:.0f} MB")
