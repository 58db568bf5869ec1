"""Guided mode: reading and replying with no language model. It answers when sure, and otherwise shows a menu."""
