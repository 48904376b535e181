"""Tables that were saved as text: what files of hands and score spreadsheets share."""
