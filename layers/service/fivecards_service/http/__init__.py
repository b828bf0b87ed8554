"""Routing, bodies and answers."""
