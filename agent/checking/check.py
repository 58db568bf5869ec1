"""Whether a model's draft may be sent. Code holds its figures and links, and one model call its claims."""

import re

from django.utils import translation
from django.utils.translation import gettext as _

from agent.checking.claims import unsupported_claims
from agent.checking.figures import Figure, figures_in, visible
from agent.checking.links import address, find_links
from agent.checking.permitted import Permitted, permitted_for
from agent.state import Context, ConversationState, Draft
from leads.decision import Task

LONGEST = 1500
_MARKUP = re.compile(r"</?[a-z_]+>|<\||[{}]|\[(?:[OP]\d+|CPF|card)\]|\[/?think", re.IGNORECASE)


def problems_in(draft: Draft, state: ConversationState, context: Context) -> list[str]:
    """In the business's language, for the writer and for staff. Raises ProviderFailure."""
    business = context.business
    permitted = permitted_for(draft, state, business)
    figures = figures_in(draft.text, state.progress.language or business.language)
    unfounded = list({figure.text: figure for figure in figures if not permitted.holds(figure)}.values())
    doubtful = [figure for figure in unfounded if permitted.may_hold(figure) and business.playbook.check_claims]
    with translation.override(business.language.lower()):
        problems = [_unfounded(figure) for figure in unfounded if figure not in doubtful]
        problems += _faults_of_form(draft, state, permitted)
        if problems or not draft.text or not business.playbook.check_claims:
            return problems
        claims, unvouched = unsupported_claims(draft, doubtful, state, context)
        return claims or [_unfounded(figure) for figure in unvouched]


def _unfounded(figure: Figure) -> str:
    written = f"{figure.text}%" if figure.kind == "percent" else figure.text
    return _("The figure “%(text)s” is not in the knowledge, the permitted prices or the sums.") % {"text": written}


def _faults_of_form(draft: Draft, state: ConversationState, permitted: Permitted) -> list[str]:
    links = find_links(visible(draft.text))
    said = " ".join(line.text for line in state.memory.immediate[-4:])
    owed = [link for _offer, link in state.results.links if state.decision.task is Task.CLOSE and link not in said]
    unknown = _("The link “%(text)s” is not in the knowledge, or may not be sent yet.")
    left_out = _("It leaves out the link “%(text)s”.")
    faults = {
        _("It is empty."): not draft.text and not state.results.receipt,
        _("It is too long for a chat."): len(draft.text) > LONGEST,
        _("It holds notes or markup that are not for the lead."): _MARKUP.search(draft.text),
    }
    return [
        *(unknown % {"text": link} for link in links if not permitted.has_link(link)),
        *(left_out % {"text": link} for link in owed if address(link) not in map(address, links)),
        *(fault for fault, found in faults.items() if found),
    ]
