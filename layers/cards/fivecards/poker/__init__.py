"""Poker: what a hand is called, and how strong it is."""
