"""A step-by-step tracer that teaches association-rule mining."""

__version__ = "0.1.0"
