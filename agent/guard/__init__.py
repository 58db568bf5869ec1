"""Holds the figures and links of a draft against what the business has really said."""

from agent.guard.check import find_problems

__all__ = ["find_problems"]
