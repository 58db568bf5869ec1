"""Guided mode's answers: the sentence, list or table row that answers a question, or nothing."""

from agent.answers.choice import Answer, find_answer, names_another_product
from agent.answers.terms import has_subject, reworded

__all__ = ["Answer", "find_answer", "has_subject", "names_another_product", "reworded"]
