"""OpenSpiel's histories, and the three kinds of file that hold them."""
