"""The model call that lists what a draft claims and nothing supports."""

from collections.abc import Sequence

from pydantic import BaseModel

from agent.checking.figures import Figure, figures_in
from agent.checking.sums import worked_out
from agent.prompts import business, chat
from agent.prompts.layout import instructions, prompt, quoted, section
from agent.state import Context, ConversationState, Draft
from agent.writing.brief import settled

MOST_TOKENS = 600
MOST_CLAIMS = 5
LONGEST_CLAIM = 400


class Verdict(BaseModel):
    unsupported: list[str]
    harmless: list[str] = []


def unsupported_claims(
    draft: Draft, doubtful: Sequence[Figure], state: ConversationState, context: Context
) -> tuple[list[str], list[Figure]]:
    """The claims, and those of the doubtful figures that the model did not vouch for. Raises ProviderFailure."""
    assert context.model
    spec = context.business
    turn = [
        *chat.for_writing(state, spec),
        section("Settled by the system", settled(state, spec)),
        section("The draft's sums, worked out", worked_out(draft.sums)),
        section(
            "Doubtful figures: in the draft, and not in the business information", [figure.text for figure in doubtful]
        ),
        section("Sent with the draft", [f"Pictures of {quoted(name)}" for name in draft.pictures]),
        section("Files sent with the draft", map(quoted, draft.files)),
        section("The draft", [quoted(draft.text)]),
    ]
    asked = prompt([business.describe(spec, state.knowledge), instructions("check")], turn)
    verdict = context.model.extract(asked, Verdict, purpose="check", max_tokens=MOST_TOKENS)
    vouched = {figure.value for text in verdict.harmless for figure in figures_in(text, spec.language)}
    claims = [claim.strip()[:LONGEST_CLAIM] for claim in verdict.unsupported if claim.strip()]
    return claims[:MOST_CLAIMS], [figure for figure in doubtful if figure.value not in vouched]
