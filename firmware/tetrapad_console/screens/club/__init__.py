"""A round robin for a club evening: everyone plays everyone once."""
