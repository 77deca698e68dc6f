"""Jinja2 templates, with their CSS and JavaScript."""
