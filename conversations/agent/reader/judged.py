"""The language model's read."""

from conversations.agent.reading import Reading
from conversations.agent.state import Context, ConversationState


def read_with_model(state: ConversationState, context: Context, local: Reading) -> Reading:
    return local
