"""Reading with no language model."""

from conversations.agent.reading import Reading
from conversations.agent.state import Context, ConversationState
from leads.vocabulary import Signal


def read_locally(state: ConversationState, context: Context) -> Reading:
    questions = tuple(message.text for message in state.messages if "?" in message.text)
    return Reading(signals=(Signal.QUESTION if questions else Signal.OTHER,), questions=questions)
