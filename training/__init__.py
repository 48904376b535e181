"""Makes the advisor's weights from nothing, by self-play: `make train`."""
