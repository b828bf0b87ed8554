"""The game 5 CARDS: its rules, the table around it, and what each seat sees."""
