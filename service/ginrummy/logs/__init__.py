"""Reading the records that other programs keep of their rounds."""
