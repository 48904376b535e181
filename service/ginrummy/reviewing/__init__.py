"""Looking back on a round: error told apart from luck."""
