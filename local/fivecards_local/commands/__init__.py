"""One module for each subcommand of `fivecards`."""
