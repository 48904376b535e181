"""The logs of the EAAI Gin Rummy challenge."""
