"""The networks, and the features of a position that they are shown."""
