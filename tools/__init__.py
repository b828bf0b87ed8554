"""Commands behind the Makefile. They run from a checkout and are not in the wheel."""
