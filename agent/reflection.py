"""A lead's goal and pain, said back to them in the second person. What would come out clumsy is left unsaid."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from agent.guided.voice import Voice
from leads.vocabulary import Language
from salesagent.text import fold

MOST_WORDS = 12
LINKS = ("de", "do", "da", "para", "pra", "pro", "of", "for")
NO_THING = re.compile("nada|nenhuma?|nao|tudo|ambos|outr[oa]|nothing|none|everything|both|ningun[oa]|todo")
# Chat shorthand has no vowels, and what leads may say of themselves the agent may not. Nor is "sou ..." ever turned.
UNSAID = re.compile(
    r"\b([b-df-hj-np-tv-xz]{2,}|oq|nada|ruim|pessim[oa]|burr[oa]|gord[oa]|fei[oa]|bad|fat|stupid|mal[oa])\b"
)
ARTICLE = r"(uma?|uns|umas|an?|some|una?|unos|unas) "


@dataclass(frozen=True)
class Grammar:
    """Patterns match folded text. `turned` maps first-person words; `stuck` finds the ones that it cannot turn."""

    lead_in: str
    action: str
    thing: str
    clause: str
    turned: Mapping[str, str]
    stuck: str


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split(">") for pair in text.split())


GRAMMARS: Mapping[Language, Grammar] = {
    "pt-BR": Grammar(
        lead_in=r"(eu )?((quero|queria|preciso( de)?|gostaria de|procuro|busco|(estou|to) procurando|e|pra|para) )+",
        action=r"\w+[aei]r\b",
        thing=r"(um|uma|uns|umas|falta|medo|dificuldade|vergonha|pouc[oa]|dor|dores)\b",
        clause=r"(eu )?((nao|nunca|ja|so|sempre) )?(me )?(?P<verb>\w+)",
        turned=_pairs(
            "eu> meu>seu minha>sua meus>seus minhas>suas me>se mim>você tenho>tem consigo>consegue sei>sabe "
            "estou>está to>está fico>fica travo>trava sinto>sente entendo>entende perco>perde esqueco>esquece "
            "posso>pode gosto>gosta quero>quer preciso>precisa vou>vai tentei>tentou faco>faz falo>fala nao>não "
            "acho>acha desisto>desiste durmo>dorme"
        ),
        stuck=r"\b(sou|comigo|nosso|nossa|a gente|vc|vcs|voces?|\w+mos|\w{3,}ei|fiz|fui|tive|moro|mas|porque|pq)\b",
    ),
    "en": Grammar(
        lead_in=r"(i |i'd |i'm |im |i am )?((want|need|like|would like|looking for|looking|trying|for|to) )+",
        action=r"(get|lose|learn|buy|find|build|improve|make|save|start|fix|sell|grow|travel|speak|book|stop|cut)\b",
        thing=r"(an?|some|the|lack|fear|no|too|\w+ing)\b",
        clause=r"(?P<verb>i|i've)\b(?!'m| am)",
        turned=_pairs("i>you i'm>you're im>you're i've>you've my>your me>you myself>yourself am>are our>your we>you"),
        stuck=r"\b(you|your|was|us|mine|but|because)\b",
    ),
    "es": Grammar(
        lead_in=r"(yo )?((quiero|quisiera|necesito|me gustaria|busco|estoy buscando|es|para) )+",
        action=r"\w+[aei]r(me)?\b",
        thing=r"(un|una|unos|unas|falta|miedo|dificultad|poc[oa]|dolor)\b",
        clause=r"(yo )?((no|nunca|ya|siempre) )?(?P<verb>\w+)",
        turned=_pairs(
            "yo> mi>tu mis>tus me>te tengo>tienes puedo>puedes estoy>estás siento>sientes logro>logras "
            "entiendo>entiendes consigo>consigues quiero>quieres necesito>necesitas hablo>hablas pierdo>pierdes"
        ),
        stuck=r"\b(soy|conmigo|nuestr[oa]|ustedes|\w+mos|\w+[aei]rme|me (?!cuesta|falta|da|duele)\w+|pero|porque)\b",
    ),
}


def reflect(profile: Mapping[str, str], voice: Voice) -> str:
    goal = _goal(profile.get("goal", ""), voice)
    pain = _pain(profile.get("main_pain", ""), voice)
    if goal and pain:
        pain = pain.removeprefix("você ") if goal.startswith("você ") else pain
        return voice.say("reflect_both", goal=goal, pain=pain)
    if goal or pain:
        return voice.say("reflect_goal", goal=goal) if goal else voice.say("reflect_pain", pain=pain)
    return voice.say("reflect") if profile.get("goal") or profile.get("main_pain") else ""


def _goal(text: str, voice: Voice) -> str:
    grammar, words = GRAMMARS[voice.language], _plain_words(text)
    if lead_in := re.match(grammar.lead_in, fold(" ".join(words))):
        words = words[len(lead_in[0].split()) :]
    folded = fold(" ".join(words))
    action = re.match(grammar.action, folded)
    if not _sayable(words, grammar) or not (action or _is_thing(words, grammar)):
        return ""
    kind = "action" if action else "thing" if re.match(ARTICLE, folded) else "topic"
    return voice.say(f"goal_{kind}", goal=_turn(words, grammar))


def _pain(text: str, voice: Voice) -> str:
    grammar, words = GRAMMARS[voice.language], _plain_words(text)
    if not _sayable(words, grammar):
        return ""
    clause = re.match(grammar.clause, fold(" ".join(words)))
    if clause and clause["verb"] in grammar.turned and not re.fullmatch(r"m(eu|inha|i)s?|nao", clause["verb"]):
        return voice.say("pain_clause", pain=_turn(words, grammar))
    return voice.say("pain_thing", pain=_turn(words, grammar)) if _is_thing(words, grammar) else ""


def _is_thing(words: list[str], grammar: Grammar) -> bool:
    first = fold(words[0])
    if NO_THING.fullmatch(first):
        return False
    short = len(words) == 1 or (len(words) <= 5 and fold(words[1]) in LINKS)
    return bool(re.match(grammar.thing, first)) or (short and first not in grammar.turned)


def _plain_words(text: str) -> list[str]:
    """Nothing for a text with digits or marks, which may be a price, a link or several sentences."""
    text = text.strip().rstrip(".!").replace("’", "'")
    if not re.fullmatch(r"(?:[^\W\d_]|[ '-])+", text):
        return []
    return (text.lower() if text.isupper() or fold(text[:1]) == "i" else text[0].lower() + text[1:]).split()


def _sayable(words: list[str], grammar: Grammar) -> bool:
    untouched = " ".join(fold(word) for word in words if fold(word) != "tentei")
    # A second verb, as in "tentei e desisti", would stay in the first person.
    joined = re.findall(r"\b[ey] (?:nao |no |nunca |eu |yo )?(\w+[oi])\b", untouched)
    stuck = (
        re.search(grammar.stuck, untouched)
        or UNSAID.search(untouched)
        or any(word not in grammar.turned for word in joined)
    )
    return 0 < len(words) <= MOST_WORDS and not stuck


def _turn(words: list[str], grammar: Grammar) -> str:
    return " ".join(filter(None, (grammar.turned.get(fold(word), word) for word in words)))
