"""Who is right about a round, and what would give the other number."""
