"""Guided mode: reading and replying with no language model. It answers when sure, and otherwise shows a menu."""

from agent.guided.reader.read import read
from agent.guided.reader.signals import surely_opts_out
from agent.guided.writer.write import write

__all__ = ["read", "surely_opts_out", "write"]
