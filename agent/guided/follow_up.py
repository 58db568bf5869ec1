"""What the agent writes to a lead who went quiet, or who asked to be called later. No model is involved."""

from agent.guided.writer.voice import Voice, was_said
from agent.state import BusinessSpec, ConversationState
from leads.funnel import EARLY

VARIANTS = 3  # of each phrase


def word_follow_up(state: ConversationState, business: BusinessSpec, step: int | None) -> str:
    """`step` counts the playbook's follow-ups from 0; None is the call that the lead asked for."""
    steps = business.playbook.follow_ups
    written = steps[step].message if step is not None and step < len(steps) else ""
    if written and not was_said(written, state):
        return written
    key = "follow_early" if state.current_stage in EARLY else f"follow_{state.current_stage}"
    for attempt in range(step or 0, (step or 0) + VARIANTS**2):
        voice = Voice(state, business)
        voice.used.update({key: attempt, "follow_hello": attempt + attempt // VARIANTS})
        hello = voice.say("follow_hello")
        agreed = voice.say("follow_agreed", date=voice.date(state.now)) if step is None else ""
        text = " ".join(filter(None, [hello, agreed, voice.say(key, offer=state.offer or voice.say("our_talk"))]))
        if not was_said(text, state):
            break
    return text
