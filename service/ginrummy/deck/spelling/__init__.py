"""Cards as people and programs write them. Here a card is only a rank and a suit, so that `Card` can be built on it."""
