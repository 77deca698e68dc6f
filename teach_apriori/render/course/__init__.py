"""The course, in a terminal (contents, player, watch) and as a static site (site)."""
