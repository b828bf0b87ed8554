"""Where games are kept, and in which formats."""
