"""Answers as students type them: any order, any brackets, any letter case, Chinese punctuation."""
