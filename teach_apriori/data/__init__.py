"""Baskets, and the ways to get them: files, built-in datasets and a seeded generator."""
