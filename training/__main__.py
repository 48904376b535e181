"""`python -m training`: trains the advisor, and goes on from its checkpoint if it was stopped."""

import os
import time
from pathlib import Path

import click

# The matrices are small, so more threads only get in each other's way; and one thread always sums in one order.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from ginrummy.advisor.model import network
from training.duel import duel
from training.trainer import BATCHES, ROUNDS, SEED, Trainer, save_model

_FILE = click.Path(dir_okay=False, path_type=Path)
_SHIPPED = Path(network.__file__).with_name("weights.npz")
_SAVE_EVERY = 10


@click.command(context_settings={"show_default": True})
@click.option("--start", type=click.Path(exists=True, path_type=Path), help="Saved weights to go on from.")
@click.option("--batches", type=click.IntRange(1), default=BATCHES, help="The length of the schedule.")
@click.option("--rounds", type=click.IntRange(64), default=ROUNDS, help="The rounds in a batch.")
@click.option("--seed", type=click.IntRange(0), default=SEED)
@click.option("--checkpoint", type=_FILE, default=".venv/training.npz", help="Where an unfinished run is kept.")
@click.option("--out", type=_FILE, default=".venv/weights.npz", help="Where the weights are saved as they learn.")
def main(start: Path | None, batches: int, rounds: int, seed: int, checkpoint: Path, out: Path) -> None:
    """Train the advisor's weights, and ship them if they beat the shipped ones."""
    trainer = Trainer(batches, rounds, seed, network.load_model(start, np.float32) if start else None)
    for path in (checkpoint, out):
        path.parent.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        try:
            trainer.resume(checkpoint)
        except ValueError as error:
            raise click.ClickException(str(error)) from None
    started, resumed_at = time.monotonic(), trainer.done
    while trainer.done < batches:
        report = trainer.train_batch()
        if trainer.done % _SAVE_EVERY == 0 or trainer.done == batches:
            trainer.save(checkpoint)
            save_model(trainer.model, out)
            minutes = (time.monotonic() - started) / (trainer.done - resumed_at) * (batches - trainer.done) / 60
            click.echo(f"Batch {trainer.done} of {batches}, {minutes:.0f} min to go: {report}")
    _ship_if_stronger(trainer.model)
    checkpoint.unlink()


def _ship_if_stronger(model: network.Model) -> None:
    gain, margin = duel(model, network.load_model(_SHIPPED, np.float32))
    click.echo(f"Against the shipped weights: {gain:+.2f} ± {margin:.2f} points a round.")
    if gain > margin:
        save_model(model, _SHIPPED)
        click.echo(f"Wrote {_SHIPPED}.")


if __name__ == "__main__":
    main()
