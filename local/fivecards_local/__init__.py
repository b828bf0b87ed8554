"""The command line and the local gateway. Never deployed."""
