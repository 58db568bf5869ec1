"""What the documents and the memory say to the lead's questions, and what they offer for a pitch."""

import re
from dataclasses import replace

from conversations.agent.answers import find_answer, reworded
from conversations.agent.listening import asks_what_code_knows, lead_text
from conversations.agent.plan import Finding
from conversations.agent.reader.local import read_locally
from conversations.agent.reading import Incoming, Reading
from conversations.agent.state import Context, ConversationState, Shop
from conversations.agent.vetting import vetted
from conversations.agent.voice import Voice, sentence
from knowledge.chunk import Chunk
from salesagent.text import fold

MOST_QUESTIONS = 4
LONGEST_QUESTION = 400
ABOUT_THE_PAST = re.compile(
    r"\b(lembra\w*|(eu|te|lhe) (falei|disse|contei|comentei)|remember|i (told|said|mentioned)"
    r"|recuerdas|te acuerdas|te (dije|conte|comente))\b"
)


def look_up(state: ConversationState, context: Context) -> tuple[tuple[Finding, ...], tuple[Chunk, ...]]:
    """A finding for each question that the offers do not answer, and the passages seen on the way."""
    findings, seen = [], []
    about = state.progress.subject or state.offer or state.lead_profile.get("goal", "") or state.ad[:LONGEST_QUESTION]
    for question in _for_the_documents(state, context):
        finding, chunks = _search(state, context, question[:LONGEST_QUESTION], about)
        findings.append(_recall(state, context.shop, finding) or finding)
        seen.append(chunks)
    by_rank = (chunks[rank] for rank in range(max(map(len, seen), default=0)) for chunks in seen if rank < len(chunks))
    return tuple(findings), tuple({chunk.text: chunk for chunk in by_rank}.values())


def look_up_pitch(state: ConversationState, context: Context) -> tuple[Finding | None, list[Chunk]]:
    """A business with no offers sells from its documents: what they say to the lead's goal, or else to the pain."""
    told = fold(" ".join(line.text for line in state.memory.immediate if line.speaker == "agent"))
    told += fold(" ".join(finding.text for finding in state.findings))
    wishes = [state.lead_profile.get(field.key) for field in context.shop.playbook.fields if field.type == "text"]
    seen: list[Chunk] = []
    for wish in list(filter(None, wishes))[:MOST_QUESTIONS]:
        finding, chunks = _search(state, context, wish[:LONGEST_QUESTION], "")
        if finding.text and fold(finding.text) not in told:
            return finding, chunks
        seen = seen or chunks
    return None, seen


def _search(state: ConversationState, context: Context, question: str, about: str) -> tuple[Finding, list[Chunk]]:
    """The lead's own words first, then the synonyms that a document may have used."""
    shop = context.shop
    seen: list[Chunk] = []
    for query in filter(None, [question, reworded(question, shop.language)]):
        chunks = vetted(context.search(query, about), shop, state.progress.conceded)
        found = find_answer(
            question, chunks, language=shop.language, embed=context.embed, offers=shop.offers, about=about
        )
        if found:
            return Finding(question, sentence(found.text), found.sources), chunks
        seen = seen or chunks
    return Finding(question), seen


def _for_the_documents(state: ConversationState, context: Context) -> list[str]:
    reading = state.reading
    questions = list(dict.fromkeys(reading.questions))[:MOST_QUESTIONS]
    if not _code_answers(reading, context.shop):
        return questions or ([lead_text(state)] if asks_what_code_knows(reading) else [])
    if len(questions) < 2:
        return []
    # The reading says that one of several questions is about the offers, but not which.
    alone = (read_locally(replace(state, messages=(Incoming(0, question),)), context) for question in questions)
    return [q for q, reading in zip(questions, alone, strict=True) if not _code_answers(reading, context.shop)]


def _code_answers(reading: Reading, shop: Shop) -> bool:
    return asks_what_code_knows(reading) if shop.offers else reading.asks_if_bot


def _recall(state: ConversationState, shop: Shop, finding: Finding) -> Finding | None:
    """Asked what they said earlier, quote the lead's own line that shares most words with the question."""
    question = fold(finding.question)
    if not ABOUT_THE_PAST.search(question):
        return None
    words = set(re.findall(r"\w{4,}", ABOUT_THE_PAST.sub("", question)))
    lines = [line.text for line in (*state.memory.recalled, *state.memory.immediate) if line.speaker == "lead"]
    quotable = [line for line in lines if len(line) <= 200 and not re.search(r"[?$%€£]|://", line)]
    shared = {line: len(words & set(re.findall(r"\w{4,}", fold(line)))) for line in quotable}
    best = max(shared, key=shared.__getitem__, default="")
    if not shared.get(best):
        return None
    return Finding(finding.question, Voice(state, shop).say("recalled", words=best.rstrip(".")))
