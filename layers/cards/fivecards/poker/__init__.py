"""Poker: what a hand is called, who wins a showdown, and the odds before it."""
