"""The round that the examples share."""

KNOCKER = ["7H", "8H", "9H", "10H", "KC", "KD", "KS", "AS", "2C", "5C"]
DEFENDER = ["5H", "6H", "JH", "QC", "QD", "QS", "3D", "4D", "9S", "10S"]
ROUND = {"knocker": {"hand": KNOCKER}, "defender": {"hand": DEFENDER}}
