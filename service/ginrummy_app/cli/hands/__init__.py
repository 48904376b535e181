"""`analyze`, and the files of hands that `--each` reads."""
