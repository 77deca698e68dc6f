"""Blocks laid out for a terminal, a page or a document. Nothing here knows how to mine."""
