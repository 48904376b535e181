"""Makes the graph that reads cards in a photo, from drawn scenes alone: `make train-photo`."""
