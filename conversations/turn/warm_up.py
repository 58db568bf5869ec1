"""Loading what a turn needs before a worker takes its first, so that no lead waits for it."""

from django.utils import timezone

from agent.graph import run_turn
from agent.state import BusinessSpec, Context, ConversationState, Incoming
from leads.playbook import PlaybookSpec
from salesagent.providers import chat


def rehearse() -> None:
    """Run the graph once, on nobody's message, with no database and no network."""
    if chat.is_configured():
        chat.load_client()
    state = ConversationState(now=timezone.now(), messages=(Incoming(0, "Oi, sou a Ana. Qual é o prazo de entrega?"),))
    run_turn(state, Context(BusinessSpec("", "pt-BR", "BRL", PlaybookSpec())))
