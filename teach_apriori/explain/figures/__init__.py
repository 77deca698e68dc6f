"""Figures as laid-out diagrams, in no format's markup. `diagram.py` says what one is made of."""
