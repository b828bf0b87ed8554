"""Bots against bots, behind `fivecards arena`."""
