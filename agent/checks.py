"""Whether a model's draft may be sent: true by the guard, and faithful to the plan."""

import re

from agent.guard import find_problems
from agent.guard.words import sentences, stems
from agent.listening import lead_text
from agent.plan import Plan
from agent.prompts import GOALS, RULES, STEPS, passages_shown
from agent.state import BusinessSpec, ConversationState
from agent.guided.voice import was_said
from leads.pricing import PermittedPrice, permitted_prices
from salesagent.text import fold

LONGEST = 700
CITATION = re.compile(r"\s*\[(\d)\]")
# "Tudo bem?" is a greeting, and the "?" in a link asks nothing.
_NOT_QUESTIONS = re.compile(
    r"https?://\S+|\b(tudo (bem|bom|certo)( com voce| por ai)?|como (vai|estas)|how are you|que tal)(, \w+)?\?"
)
_AMOUNT = re.compile(r"[$€£] ?\d[\d.,]*|\d[\d.,]* ?(?:€|reais|euros)")
_REQUEST = re.compile(r"\b(me (cont[ae]|di[gz]a?|fal[ae]|inform[ae])|tell me|let me know your|cuentame|dime)\b")
_ASKS_NAME = re.compile(r"\b(seu nome|se chama|te chamar|your name|tu nombre|te llamas)( por favor)?\?")
_ADMITS = re.compile(
    r"\b(nao (tenho|sei|encontrei|consigo|possuo)|(don'?t|do not) (have|know)|(can'?t|cannot) (say|confirm|find)"
    r"|not sure|no (tengo|lo se|se|encontre|puedo)|(nao temos|no tenemos) (\w+ )?(informac\w+|dado|dato)"
    r"|(verific|confirm|pergunt|pregunt|consult|chec|anot|ask|not)\w* [^.!?]{0,40}(equipe|equipo|team))\b"
)
_CLAIMS = re.compile(
    r"\b(sou (uma? )?(pessoa|human[oa])|nao sou (um )?(robo|bot)|i'?m (a )?(real person|human)"
    r"|soy (una? )?(persona|human[oa])"
    r"|ja (agendei|reservei|enviei o e-?mail)|pagamento (foi |esta )?(confirmado|aprovado|recebido)[.!]"
    r"|i(?:'ve| have) (booked|scheduled|reserved|emailed)|payment (is |was |has been )?(confirmed|received)[.!]"
    r"|ya (agende|reserve)|pago (fue |esta )?(confirmado|recibido)[.!])"
)
_MARKUP = re.compile(r"^\s*(lead|you|assistant|system|user|plan|passages|notes)\b[^\n:]{0,20}:|[{}]|<\|", re.I | re.M)
_INSTRUCTIONS = fold(" ".join([RULES, *GOALS.values(), *STEPS.values()]))
_LEAKED_WORDS = 6
_LEAST_RETOLD = 3


def prices_permitted(state: ConversationState, shop: BusinessSpec) -> list[PermittedPrice]:
    offers = shop.offers if state.decision.match.candidates else ()
    return [price for offer in offers for price in permitted_prices(offer, offer.name in state.progress.conceded)]


def names_price(reply: str, price: PermittedPrice) -> bool:
    return str(int(price.each)) in _whole_numbers(reply)


def _whole_numbers(text: str) -> set[str]:
    return {re.sub(r"\D", "", re.sub(r"[.,]\d\d?$", "", figure)) for figure in re.findall(r"\d[\d.,]*\d|\d", text)}


def _prices_planned(plan: Plan) -> set[str]:
    """Those of the offers, or else those that the documents' answers hold."""
    answers = " ".join(part.text for part in plan.parts if part.role == "answer")
    return {str(int(price.each)) for price, _ in plan.named} or _whole_numbers(" ".join(_AMOUNT.findall(answers)))


def completed(draft: str, plan: Plan) -> str:
    """The draft with what it must not lack, the link or a field's question, added in the plan's words."""
    if not draft:
        return ""
    lacking = [part.text for part in plan.parts if plan.link and plan.link in part.text and "://" not in draft]
    if plan.asked and not (questions_in(draft) or _REQUEST.search(fold(draft))):
        lacking += [part.text for part in plan.parts if part.role == "question"]
    return "\n\n".join([draft, *lacking])


def questions_in(text: str) -> int:
    return len(re.findall(r"\?+", _NOT_QUESTIONS.sub("", fold(text))))


def problems_in(draft: str, state: ConversationState, shop: BusinessSpec) -> list[str]:
    text = CITATION.sub("", draft)
    playbook = shop.playbook
    trusted = [playbook.about, playbook.closing.message, playbook.closing.link]
    trusted += [answer for answers in playbook.objections.values() for answer in answers]
    trusted += [field.question for field in playbook.fields] + [offer.description for offer in shop.offers]
    untrue = find_problems(
        text,
        prices=prices_permitted(state, shop),
        offers=shop.offers,
        chosen=state.offer,
        chunks=state.retrieved_chunks,
        trusted=trusted,
        language=state.progress.language or shop.language,
        currency=shop.currency,
        lead_said=[lead_text(state), *(line.text for line in state.memory.immediate if line.speaker == "lead")],
    )
    return [*untrue, *_departures(text, state, shop, cited=cites(draft, state) is not None)]


def cites(draft: str, state: ConversationState) -> int | None:
    """The number of the passage that the model says answers an open question; 0 for its notes on the lead."""
    found = CITATION.search(draft)
    if not state.plan.has("unknown"):
        return None
    if not found:
        return _retold(draft, state)
    memory, number = state.memory, int(found[1])
    exists = (
        number <= len(passages_shown(state)) if number else bool(memory.immediate or memory.facts or memory.recalled)
    )
    return number if exists else None


def _retold(draft: str, state: ConversationState) -> int | None:
    """The passage that an uncited draft retells. It may not affirm a word of the question that the passage lacks."""
    language = state.progress.language or "pt-BR"
    told = set(stems(" ".join(line for line in sentences(draft) if not line.endswith("?")), language))
    echoed = told.intersection(stems(" ".join(state.unanswered), language))
    for number, chunk in enumerate(passages_shown(state), 1):
        shared = told.intersection(stems(" ".join([*chunk.headings, chunk.question, chunk.text]), language))
        if len(shared) >= max(_LEAST_RETOLD, len(told) / 2) and echoed <= shared and not _ADMITS.search(fold(draft)):
            return number
    return None


def _departures(text: str, state: ConversationState, shop: BusinessSpec, *, cited: bool) -> list[str]:
    plan, folded = state.plan, fold(text).replace("’", "'")
    prices = _prices_planned(plan) if state.reading.asks_price else set()
    faults = {
        "it is empty": not text.strip(),
        "it is too long for a chat": len(text) > max(LONGEST, len(plan.text) * 3 // 2),
        "it asks more than one question": questions_in(text) > max(questions_in(plan.text), 1),
        "it asks for what the lead already gave": _asks_again(folded, state, shop),
        "it repeats an earlier message": was_said(text, state),
        "it leaves out the link": plan.link not in text,
        "it leaves out the price that was asked for": bool(prices) and not prices & _whole_numbers(text),
        "it shows the brief": _leaks(folded, fold(plan.text)),
        "it claims something that did not happen": bool(_CLAIMS.search(folded)),
        "it answers what nothing supports": plan.has("unknown") and not cited and not _ADMITS.search(folded),
    }
    return [fault for fault, found in faults.items() if found]


def _asks_again(folded: str, state: ConversationState, shop: BusinessSpec) -> bool:
    known = [f for f in shop.playbook.fields if f.key in state.lead_profile and f.key != state.plan.asked]
    return any(
        (field.type == "name" and _ASKS_NAME.search(folded)) or (field.question and fold(field.question) in folded)
        for field in known
    )


def _leaks(folded: str, planned: str) -> bool:
    words = folded.split()
    runs = (" ".join(words[start : start + _LEAKED_WORDS]) for start in range(len(words) - _LEAKED_WORDS + 1))
    steps = any(f"{fold(step)}:" in folded for step in STEPS.values() if " " in step)
    return steps or bool(_MARKUP.search(folded)) or any(run in _INSTRUCTIONS and run not in planned for run in runs)
