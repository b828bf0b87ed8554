"""Learns the coach's weights by self-play. docs/coach.md explains the method."""
