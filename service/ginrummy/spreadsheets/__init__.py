"""Score spreadsheets. Each column has a role and each row a kind, and whatever is left over is refused."""
