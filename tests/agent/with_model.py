"""A conversation with the graph and a stand-in model, whose readings and drafts each test scripts."""

from salesagent.providers.chat import CompatibleModel
from tests.agent.talk import GYM, Talk

ANNUAL, MONTHLY = "O1", "O2"
NAME = {"key": "name", "value": "Ana", "quote": "Ana", "about": None}


def value(key, text, quote=None, about=None):
    return {"key": key, "value": text, "quote": quote or text, "about": about}


class ModelTalk(Talk):
    def __init__(self, server, business=GYM, chunks=(), **given):
        super().__init__(business, chunks, lambda: CompatibleModel(server.base_url, server.api_key, "m", 20), **given)
        self.server = server

    def turn(self, text, read=None, *drafts, **changes):
        self.server.asked.clear()
        self.server.reads({"signals": ["other"], **(read or {})})
        self.server.writes(*drafts)
        return self.says(text, **changes)

    def presented(self):
        """Ana has been told the price of the annual plan."""
        read = {"values": [NAME], "offers": [ANNUAL], "questions": ["Quanto custa o anual?"]}
        self.turn("sou a Ana, quanto é o anual?", read, {"reply": "Sai por R$ 1.200,00.", "shown": [ANNUAL]})
        return self

    def prompt(self, purpose):
        return next(asked.text for asked in self.server.asked if asked.purpose == purpose)

    @property
    def purposes(self):
        return [asked.purpose for asked in self.server.asked]
