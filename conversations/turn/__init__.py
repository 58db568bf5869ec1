"""Answering a lead: lease, load, run the agent, commit."""
