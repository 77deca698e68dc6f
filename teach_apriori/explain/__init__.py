"""A trace put into words, as steps made of blocks that belong to no output format."""
