"""`trace --step`: the phases of a trace, one decision at a time, full screen."""
