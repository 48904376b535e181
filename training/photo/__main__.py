"""`python -m training.photo`: draws the scenes, trains the networks and writes the graph. It goes on if stopped."""

import pickle
import random
from collections.abc import Callable
from pathlib import Path

import click
import cv2
import numpy as np
import torch
from torch import Tensor, nn

import ginrummy
from training.photo import lessons, networks
from training.photo.decks import Deck
from training.photo.scenes import SIDE, training_scene

_SHIPPED = Path(ginrummy.__file__).parent / "photos" / "cards.onnx"
_SCENES_A_DECK = 8
_SAVE_EVERY = 1000


@click.command(context_settings={"show_default": True})
@click.option("--scenes", "scene_count", default=14_000, help="How many to draw. Each takes 300 kB of disk.")
@click.option("--finder-steps", default=10_000)
@click.option("--reader-steps", default=22_000)
@click.option("--folder", type=click.Path(path_type=Path), default=".venv/photo", help="Where the run is kept.")
@click.option("--out", type=click.Path(path_type=Path), default=_SHIPPED, show_default="the package's own")
def main(scene_count: int, finder_steps: int, reader_steps: int, folder: Path, out: Path) -> None:
    """Make the graph that reads cards in a photo."""
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    for seed in (random.seed, np.random.seed, torch.manual_seed):
        seed(1)
    folder.mkdir(parents=True, exist_ok=True)
    scenes = _scenes(scene_count, folder)
    finder, reader = networks.new_finder(), networks.new_reader()
    _train(finder, lambda: lessons.finder_loss(finder, scenes), finder_steps, folder / "finder.pt")
    proposed = lessons.finders_places(finder, scenes)
    _train(reader, lambda: lessons.reader_loss(reader, scenes, proposed), reader_steps, folder / "reader.pt")
    torch.onnx.export(
        networks.Graph(finder, reader).eval(),
        (torch.zeros(600, 800, 3, dtype=torch.uint8),),
        out,
        input_names=["photo"],
        output_names=["places"],
        dynamic_axes={"photo": {0: "height", 1: "width", 2: "colors"}},
        opset_version=17,
        dynamo=False,
    )
    click.echo(f"Wrote {out}.")


def _scenes(count: int, folder: Path) -> lessons.Scenes:
    pictures_file, corners_file = folder / "scenes.npy", folder / "corners.pickle"
    if not corners_file.exists():
        pictures, corners = np.lib.format.open_memmap(pictures_file, "w+", np.uint8, (count, SIDE, SIDE, 3)), []
        for number in range(count):
            if number % _SCENES_A_DECK == 0:
                deck = Deck()
            pictures[number], shown = training_scene(deck)
            corners.append(shown)
        pictures.flush()
        corners_file.write_bytes(pickle.dumps(corners))
        click.echo(f"Drew {count:,} scenes.")
    return lessons.Scenes(np.load(pictures_file, mmap_mode="r"), pickle.loads(corners_file.read_bytes()))


def _train(network: nn.Module, loss_of_a_batch: Callable[[], Tensor], steps: int, checkpoint: Path) -> None:
    network.to(memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.04)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=steps, pct_start=0.06)
    state = network, optimizer, schedule
    if checkpoint.exists():
        for part, saved in zip(state, torch.load(checkpoint, weights_only=False), strict=True):
            part.load_state_dict(saved)
    losses = []
    for step in range(schedule.last_epoch + 1, steps + 1):
        loss = loss_of_a_batch()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % _SAVE_EVERY == 0 or step == steps:
            torch.save([part.state_dict() for part in state], checkpoint)
            click.echo(f"The {checkpoint.stem}, step {step:,} of {steps:,}: loss {np.mean(losses[-_SAVE_EVERY:]):.3f}")
    network.eval()


if __name__ == "__main__":
    main()
