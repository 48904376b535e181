"""Builds the static site: the page, with the engine beside it. It needs a checkout, and is not in the wheel."""
