"""The coach: what each move is worth to the seat that makes it. docs/coach.md explains the method."""
