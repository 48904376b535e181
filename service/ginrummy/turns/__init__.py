"""A round in play, from the deal to its end."""
