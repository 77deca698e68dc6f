"""The course: one file per lesson and language."""
