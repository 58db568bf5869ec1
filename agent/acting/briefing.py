"""What a seller needs to know before taking a lead over, in the business's language."""

from django.utils import translation
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from agent.state import BusinessSpec, ConversationState
from leads import labels
from leads.playbook import HandOverRule
from leads.vocabulary import HandoffReason

LONGEST_LINE = 240


def brief_staff(state: ConversationState, business: BusinessSpec, reason: HandoffReason | None = None) -> str:
    profile, rule, memory = state.lead_profile, state.reading.rule, state.memory
    with translation.override(business.language.lower()):
        built_in = {"name": _("Name"), "goal": _("Goal"), "main_pain": _("Main pain")}
        names = {f.key: f.label or built_in.get(f.key, f.key.replace("_", " ")) for f in business.playbook.fields}
        missing = [
            names[field.key] for field in business.playbook.fields if field.required and not profile.get(field.key)
        ]
        said = [line.text for line in memory.immediate if line.speaker == "lead"]
        by_sellers = [line.text for line in (*memory.by_sellers, *memory.immediate) if line.speaker == "seller"]
        priced = state.results.order.priced
        ordered = [f"{line.quantity} × {line.name}" for line in priced.lines] if priced else []
        lines = [
            (_("Reason"), str(labels.HANDOFF_REASONS[reason]) if reason else ""),
            (_("Rule"), rule.when if isinstance(rule, HandOverRule) else ""),
            (_("Stage"), str(labels.STAGES[state.current_stage])),
            *((name, profile.get(key, "")) for key, name in names.items()),
            (_("Still missing"), ", ".join(missing)),
            (_("Offer"), state.offer if state.offer in (*state.progress.pitched, state.progress.closed) else ""),
            (_("Wants"), ", ".join(ordered or state.progress.taking) or state.progress.topic),
            (_("Objections"), ", ".join(str(labels.OBJECTIONS[kind]) for kind in state.objections_handled)),
            (_("Quoted or promised"), "; ".join(memory.commitments[-3:])),
            *((_("A seller wrote"), text) for text in by_sellers[-2:]),
            (_("Not answered"), "; ".join(state.unanswered)),
            (_("Picture"), state.reading.picture),
            (_("Last message"), state.lead_text or "".join(said[-1:])),
        ]
    return "\n".join(
        f"{title}: {Truncator(' '.join(text.split())).chars(LONGEST_LINE)}" for title, text in lines if text
    )
