"""Long Odds: the rules decide, the model only tells."""
