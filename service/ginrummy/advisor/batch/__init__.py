"""Cards, the solver and a table of many rounds, over arrays. Nothing here knows of networks."""
