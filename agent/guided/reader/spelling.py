"""Chat spelling made regular, so that a pattern has to know only one way to write a word."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from salesagent.text import fold
from salesagent.wordlists import HOW_MUCH

WORD = re.compile(r"[A-Za-z]{0,2}\$|[€£%?]|\d+(?:[.,:/]\d+)*(?:[^\W_]+)?|[^\W\d_]+(?:['’][^\W\d_]+)?\d*")

_SHORTHAND = """
    vc=voce, vcs=voces, ce=voce, oce=voce, ces=voces,
    quato=quanto, quantu=quanto, qd=quando, qdo=quando, qnd=quando, qndo=quando,
    ql=qual, pq=porque, xq=porque, q=que, oq=o que, oque=o que, n=nao, nn=nao, naum=nao, nau=nao, eh=e, ss=sim,
    tb=tambem, tbm=tambem, tmb=tambem, td=tudo, mt=muito, mto=muito, mta=muita, dms=demais, hj=hoje, amnh=amanha,
    agr=agora, dps=depois, msg=mensagem, msgs=mensagens, msm=mesmo, cmg=comigo, ctg=contigo, nd=nada, ngm=ninguem,
    pra=para, pro=para o, p=para, pf=por favor, pfv=por favor, pfvr=por favor, porfa=por favor, obg=obrigado,
    obgd=obrigado, obgda=obrigada, brigado=obrigado, brigada=obrigada, vlw=valeu, blz=beleza, ctz=certeza,
    qro=quero, kero=quero, qero=quero, qria=queria, keria=queria, kiero=quiero, qiero=quiero, tnh=tenho,
    cmo=como, vlr=valor, presso=preco, preso=preco, cuata=custa, cista=custa, ta=esta, tah=esta, tou=estou,
    info=informacao, infos=informacoes, zap=whatsapp, wpp=whatsapp, okay=ok, oki=ok, okk=ok,
    u=you, ur=your, pls=please, plz=please, thx=thanks, ty=thanks, idk=i do not know, rn=right now, tmrw=tomorrow,
    im=i am, ive=i have, ill=i will, id=i would, dont=do not, doesnt=does not, didnt=did not, cant=can not,
    cannot=can not, wont=will not, isnt=is not, arent=are not, whats=what is, its=it is, thats=that is,
    lets=let us, youre=you are, wanna=want to, gonna=going to, names=name is, ud=usted, uds=ustedes, grax=gracias
"""
_SPELLED_OUT = dict(pair.strip().split("=") for pair in _SHORTHAND.split(",")) | HOW_MUCH
# Words that end in a doubled letter in no language here, yet are often typed so.
_DRAWN_OUT = re.compile(r"(?:(?<=\w)[aiumy]|(?<=\w{3})o)$")
_NEGATION = re.compile(
    r"\b(?:nao|nem|nunca|jamais|sem|not|never|without|no(?= (?:es|soy|quiero|me|tengo|vivo))|ni|sin)\b"
)


@lru_cache(maxsize=8192)
def regular(word: str) -> str:
    """One typed word: "Qto" is "quanto", "carooo" is "caro", "don't" is "do not"."""
    word = re.sub("['’]", "", fold(word))
    if not word.isalpha():
        return word
    word = re.sub(r"(?<=[aeiou])([rs])\1{2,}(?=[aeiou])", r"\1\1", word)
    word = re.sub(r"(.)\1{2,}", r"\1", word)
    if word[-2:-1] == word[-1:] and _DRAWN_OUT.search(word[:-1]):
        word = word[:-1]
    return _SPELLED_OUT.get(word, word)


def plain(text: str) -> str:
    """Regular words with one space between them, and no punctuation but the question mark."""
    return " ".join(regular(word) for word in WORD.findall(text))


def either(lines: str) -> str:
    """A pattern for any of the alternatives, which are separated by bars or by line breaks."""
    return "(?:" + "|".join(line.strip() for line in lines.strip().splitlines()) + ")"


def phrases(lines: str) -> re.Pattern[str]:
    """Finds any of the alternatives as whole words in plain text."""
    return re.compile(rf"(?<!\w){either(lines)}(?!\w)")


def negated(text: str, position: int, reach: int = 4) -> bool:
    """Whether a negation stands within so many words before that position of a plain text."""
    return bool(_NEGATION.search(" ".join(text[:position].split()[-reach:])))


def alike(typed: str, word: str) -> bool:
    """The same word but for a plural or, in a long word, a slip of the finger."""
    if typed == word or (len(word) > 3 and {typed + "s", typed + "es", typed.removesuffix("s")} & {word}):
        return True
    if min(len(typed), len(word)) < 6 or typed[0] != word[0] or abs(len(typed) - len(word)) > 1:
        return False
    return typed.isalpha() and SequenceMatcher(None, typed, word).ratio() >= 0.85


def find_phrase(phrase: str, text: str) -> tuple[int, int] | None:
    """Where a plain phrase stands in a plain text, allowing for plurals and typing slips."""
    wanted, words = phrase.split(), list(re.finditer(r"\S+", text))
    for start in range(len(words) - len(wanted) + 1 if wanted else 0):
        if all(alike(words[start + offset][0], word) for offset, word in enumerate(wanted)):
            return words[start].start(), words[start + len(wanted) - 1].end()
    return None
