"""A step's question, with the reply to each answer written out for the page to pick from."""

from teach_apriori.explain.steps import Step
from teach_apriori.mining.run import Trace
from teach_apriori.render.walkthrough.shelf import Json


def question(trace: Trace, step: Step) -> Json | None:
    return None
