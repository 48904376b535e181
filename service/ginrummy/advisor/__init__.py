"""The computer player. Only the modules that weigh moves import numpy, so this file imports nothing."""
