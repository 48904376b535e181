"""The cards, sets of them, and how they are written."""
