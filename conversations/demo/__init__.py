"""An invented business, and leads played through the real pipeline, so that the admin is not empty at first."""

from pathlib import Path

import yaml

from conversations import internal
from conversations.business_file import load_business
from leads.models import Business

FOLDER = Path(__file__).parent


def load_demo_business() -> Business:
    """A business of the user's own that has the demo's slug is left as it is."""
    own = Business.objects.filter(slug="demo", is_demo=False).first()
    return own or load_business(FOLDER / "business.yaml", is_demo=True)


def load_demo() -> None:
    """The leads are played in guided mode, so that a first start is quick and spends nothing."""
    business = load_demo_business()
    if not business.is_demo:
        return
    for lead in yaml.load((FOLDER / "leads.yaml").read_bytes(), yaml.BaseLoader):
        if not business.lead_set.filter(contact_name=lead["name"]).exists():
            conversation = internal.start_chat(business, lead["name"], is_test=False)
            for text in lead["says"]:
                internal.say(conversation, text, guided=True)
