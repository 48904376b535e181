"""A round or a whole game, for a host that must show each player only their own side."""
