"""Sentences that a player can read aloud at the table, with the cards and the sums."""
