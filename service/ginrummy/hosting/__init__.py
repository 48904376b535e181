"""A round for a host that must show each player only their own side."""
