"""Facts about a position, and their sentences."""
