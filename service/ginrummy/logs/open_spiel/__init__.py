"""OpenSpiel's histories, and the four kinds of file that hold them."""
