"""What the poker commands share: their options, files of hands, and output."""
