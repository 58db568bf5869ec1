"""Guided mode: reading and replying with no language model. It answers when sure, and otherwise shows a menu."""

from agent.guided.reading import read, surely_opts_out
from agent.guided.wording import write

__all__ = ["read", "surely_opts_out", "write"]
