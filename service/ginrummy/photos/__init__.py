"""Reading cards from a photo. Only `graph` needs the extra `photo`."""
