"""What the documents and the memory say to the lead's questions."""

import re
from dataclasses import replace

from agent.answers import find_answer, has_subject, reworded
from agent.guard.facts import EXTRA
from agent.listening import asks_what_code_knows, lead_text
from agent.plan import Finding, Source
from agent.guided.reader.local import read_locally
from agent.state import Incoming, Reading
from agent.setting import with_subject_settled
from agent.state import BusinessSpec, Context, ConversationState
from agent.vetting import vetted
from agent.guided.voice import Voice, phrases, sentence
from knowledge.chunk import Chunk
from leads.offers import OfferSpec
from leads.vocabulary import Signal
from salesagent.text import fold

MOST_QUESTIONS = 4
MOST_SHOWN = 5
LONGEST_QUESTION = 400
SHORT_QUESTION = 4
LONGEST_LEAD_IN = 10
NEW_SUBJECT = re.compile(r"\W*(e|y|and|what about|how about)\b")
_ABOUT_AN_OFFER = """
    e o a os as um uma do da de no na pro pra para que como funciona funcionam qual sobre me fala fale conta explica
    mais saber quero queria gostaria inclui vem voces vcs esse essa isso seria diferenca entre informacoes informacao
    detalhes eu pode poderia posso ter passar dar melhor por favor
    and the what whats about how does it work works is s tell more of in include includes included difference between
    i d would like want some can could you get info information details please to know this
    y el la los las del al cual cuentame hablame mas incluye quiero quisiera diferencia es informacion detalles
"""
ABOUT_AN_OFFER = frozenset(_ABOUT_AN_OFFER.split())
ABOUT_THE_PAST = re.compile(
    r"\b(lembra\w*|(eu|te|lhe) (falei|disse|contei|comentei)|remember|i (told|said|mentioned)"
    r"|recuerdas|te acuerdas|te (dije|conte|comente))\b"
)


def look_up(state: ConversationState, context: Context) -> tuple[tuple[Finding, ...], tuple[Chunk, ...]]:
    """A finding for each question that the offers do not answer, and the passages seen on the way."""
    findings, seen = [], []
    for question in _for_the_documents(state, context):
        words = set(re.findall(r"\w+", fold(question))) - ABOUT_AN_OFFER
        if offers := _offers_meant(words, state, context.shop):
            findings += [Finding(question, _description(offer), offer=offer.name) for offer in offers]
        elif not words:
            findings += _about_the_business(question, state, context)
        else:
            finding, chunks = _in_context(question[:LONGEST_QUESTION], state, context)
            finding = _recall(state, context.shop, finding) or finding
            if finding.text or not _is_a_move(question, state, context):
                findings.append(finding)
                seen.append(chunks)
    by_rank = (chunks[rank] for rank in range(max(map(len, seen), default=0)) for chunks in seen if rank < len(chunks))
    return tuple(findings), tuple({chunk.text: chunk for chunk in by_rank}.values())


def search_for(state: ConversationState, context: Context, question: str, about: str) -> tuple[Finding, list[Chunk]]:
    """The answer, if any, and the few passages that a model is shown: the answer's own first."""
    shop = context.shop
    chunks = vetted(passages_for(question, about, context), shop, state.progress.conceded)
    found = find_answer(
        question,
        chunks,
        language=shop.language,
        embed=context.embed,
        offers=shop.offers,
        about=about,
        currency=shop.currency,
    )
    if not found:
        return Finding(question), chunks[:MOST_SHOWN]
    shown = list(dict.fromkeys([*found.chunks, *chunks]))[:MOST_SHOWN]
    return Finding(question, sentence(found.text), found.sources), shown


def passages_for(question: str, about: str, context: Context) -> list[Chunk]:
    """By the lead's own words, then by the synonyms that a document may have used."""
    chunks = list(context.search(question, about))
    if other_words := reworded(question, context.shop.language):
        seen = {chunk.text for chunk in chunks}
        # Their similarity is to the synonyms, not to the question.
        chunks += [replace(c, similarity=None) for c in context.search(other_words, about) if c.text not in seen]
    return chunks


def _for_the_documents(state: ConversationState, context: Context) -> list[str]:
    reading = state.reading
    questions = list(dict.fromkeys(reading.questions))[:MOST_QUESTIONS]
    if not _code_answers(reading, context.shop):
        return questions or ([lead_text(state)] if asks_what_code_knows(reading) else [])
    if len(questions) < 2:
        return []
    # The reading says that one of several questions is about the offers, but not which.
    return [q for q in questions if not _code_answers(_read_alone(q, state, context), context.shop)]


def _read_alone(question: str, state: ConversationState, context: Context) -> Reading:
    alone = replace(state, messages=(Incoming(0, question),))
    return with_subject_settled(read_locally(alone, context), alone, context.shop)


def _is_a_move(question: str, state: ConversationState, context: Context) -> bool:
    """The funnel meets "como faço para comprar?" and "pode me chamar sexta?", so they are no gap in the knowledge."""

    def moves(reading: Reading) -> bool:
        return bool(reading.call_back_at or set(reading.signals) - {Signal.QUESTION, Signal.OTHER})

    return moves(state.reading) and (
        len(lead_text(state)) < 2 * len(question) or moves(_read_alone(question, state, context))
    )


def _in_context(question: str, state: ConversationState, context: Context) -> tuple[Finding, list[Chunk]]:
    """A question leans on the words before it; a short one also on the last question, or the thing being sold."""
    if lead_in := _lead_in(question, state, context.shop.language):
        finding, chunks = search_for(state, context, f"{lead_in}, {question}", "")
        if finding.text:
            return replace(finding, question=question), chunks
    quoted = next((message.quoted for message in reversed(state.messages) if message.quoted), "")
    selling = state.offer or state.progress.topic or state.lead_profile.get("goal", "") or state.ad
    settings = [quoted or state.progress.subject or selling]
    short = len(question.split()) <= SHORT_QUESTION
    if short:
        settings.append("" if NEW_SUBJECT.match(fold(question)) else selling)
    wants_price = short and state.reading.asks_price and not context.shop.offers
    if wants_price:
        settings += phrases(context.shop.language)["look_up_catalogue"]
    for about in dict.fromkeys(settings):
        finding, chunks = search_for(state, context, question, about[:LONGEST_QUESTION])
        # The nearest amount to a bare "quanto custa?" is often the freight's.
        if finding.text and not (wants_price and EXTRA.search(fold(finding.text))):
            return finding, chunks
    if wants_price and not selling and len(question.split()) <= 2:
        return Finding(question, Voice(state, context.shop).say("price_depends")), chunks
    return Finding(question), chunks


def _lead_in(question: str, state: ConversationState, language: str) -> str:
    """The statement just before the question, if it has a subject: "Tenho um aquário. Tem problema?"."""
    before, found, _ = lead_text(state).rpartition(question)
    clause = re.split(r"[,.!;\n]", before.rstrip(" ,.!;\n"))[-1].strip()
    if not found or "?" in clause or len(clause.split()) > LONGEST_LEAD_IN:
        return ""
    return clause if has_subject(clause, language) else ""


def _offers_meant(words: set[str], state: ConversationState, shop: BusinessSpec) -> list[OfferSpec]:
    """The offers, when a question asks for no more than them: "e o anual?", "como funciona?"."""
    offers = [offer for offer in shop.offers if offer.name in (state.reading.offers or (state.offer,))]
    names = fold(" ".join(name for offer in offers for name in (offer.name, *offer.aliases)))
    return [] if words - set(re.findall(r"\w+", names)) else offers[:MOST_QUESTIONS]


def _description(offer: OfferSpec) -> str:
    return f"{offer.name}: {sentence(offer.description)}" if offer.description else offer.name


def _about_the_business(question: str, state: ConversationState, context: Context) -> list[Finding]:
    """For "queria saber mais". If nothing describes the business, the funnel's own question is the answer."""
    if about := context.shop.playbook.about:
        return [Finding(question, sentence(about), (Source(context.shop.name, about),))]
    for asked in (question, *phrases(context.shop.language)["look_up_catalogue"]):
        if (finding := search_for(state, context, asked, "")[0]).text:
            return [finding]
    return []


def _code_answers(reading: Reading, shop: BusinessSpec) -> bool:
    return asks_what_code_knows(reading) if shop.offers else reading.asks_if_bot


def _recall(state: ConversationState, shop: BusinessSpec, finding: Finding) -> Finding | None:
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
