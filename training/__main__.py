"""`python -m training`: trains the advisor, and goes on from its checkpoint if it was stopped."""

import os
import time
from pathlib import Path

import click

# The matrices are small, so more threads only get in each other's way; and one thread always sums in one order.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from ginrummy.advisor.model import network
from training.trainer import BATCHES, ROUNDS, SEED, Trainer

_FILE = click.Path(dir_okay=False, path_type=Path)
_SAVE_EVERY = 10


@click.command(context_settings={"show_default": True})
@click.option("--batches", type=click.IntRange(1), default=BATCHES, help="The length of the schedule.")
@click.option("--rounds", type=click.IntRange(64), default=ROUNDS, help="The rounds in a batch.")
@click.option("--seed", type=click.IntRange(0), default=SEED)
@click.option("--checkpoint", type=_FILE, default=".venv/training.npz", help="Where an unfinished run is kept.")
@click.option(
    "--out", type=_FILE, default=Path(network.__file__).with_name("weights.npz"), show_default="the advisor's own"
)
def main(batches: int, rounds: int, seed: int, checkpoint: Path, out: Path) -> None:
    """Make the advisor's weights from nothing."""
    trainer = Trainer(batches, rounds, seed)
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        try:
            trainer.resume(checkpoint)
        except ValueError as error:
            raise click.ClickException(str(error)) from None
    started, resumed_at = time.monotonic(), trainer.done
    while trainer.done < batches:
        report = trainer.train_batch()
        if trainer.done % _SAVE_EVERY == 0:
            trainer.save(checkpoint)
            minutes = (time.monotonic() - started) / (trainer.done - resumed_at) * (batches - trainer.done) / 60
            click.echo(f"Batch {trainer.done} of {batches}, {minutes:.0f} min to go: {report}")
    network.save_model(trainer.model, out)
    checkpoint.unlink(missing_ok=True)
    click.echo(f"Wrote {out}.")


if __name__ == "__main__":
    main()
