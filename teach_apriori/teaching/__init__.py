"""Questions made from a trace, the mistakes that students make, and what builds on them."""
