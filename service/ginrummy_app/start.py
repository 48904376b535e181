"""Where the `gin-rummy` program starts."""

import gc


def main() -> None:
    """Nothing that is imported is garbage, and a short command would spend a tenth of its time looking through it."""
    gc.disable()
    from ginrummy_app import cli

    gc.freeze()
    gc.enable()
    cli.main()
