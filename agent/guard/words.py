"""Sentences and the words in them that carry meaning."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

from salesagent.text import fold

_ALGORITHMS = {"pt-BR": "portuguese", "en": "english", "es": "spanish"}
_FUNCTION_WORDS = {
    "pt-BR": """a o as os um uma uns umas de do da dos das em no na nos nas num numa por pelo pela pelos pelas para pra
        pro pras pros ao aos com sem e ou mas que se eu voce voces ele ela eles elas me te lhe meu minha meus minhas seu
        sua seus suas nosso nossa nossos nossas esse essa esses essas este esta estes estas isso isto desse dessa nesse
        nessa neste nesta deste desta dele dela ser sao era foi for seria sera sou somos estou estao estar estamos tem
        temos ter tenho tiver teria ha nao sim ja so mais muito bem tambem ate como qual quais quanto quanta quantos
        quantas quando onde quem porque entao ai la aqui cada todo toda todos todas tudo algum alguma alguns algumas
        aquele aquela aqueles aquelas mesmo ainda apenas sobre vai vou""",
    "en": """a an the of in on at to for from by with without and or but that if i you he she it we they me us my your
        our its their this these those is are was were be been am do does did have has had not no yes so just more very
        also up how what which when where who why then there here each every all any some only about will would s t ll
        re ve d m as than""",
    "es": """el la los las un una unos unas de del en al a por para con sin y o u e pero que si yo tu usted ustedes vos
        ella ellos me te le les lo se mi mis tus su sus nuestro nuestra nuestros nuestras ese esa eso este esta esto
        estos estas es son ser soy estoy estan estar hay tiene tienen tienes tenemos tengo tener no ya solo mas muy
        tambien hasta como cual cuales cuanto cuanta cuantos cuantas cuando donde quien cada todo toda todos todas algun
        alguna algo sobre""",
}
FUNCTION_WORDS = {language: frozenset(words.split()) for language, words in _FUNCTION_WORDS.items()}
# The stemmer knows these plurals only with their accents, which leads leave out.
_PLURALS = (("coes", "cao"), ("oes", "ao"), ("aes", "ao"), ("ais", "al"), ("eis", "el"), ("ns", "m"))
_SENTENCE_END = re.compile(r"(?<=[.!?])[ \t]+(?=[^\sa-zà-ÿ])|(?<=[!?])[ \t]+|\n")
_ABBREVIATION = re.compile(r"\b(?:av|r|dra?|sra?|profa?|mrs?|ms|st|ave|apto?|tel|aprox|ex|cj|n|[ap]\.m)\.$", re.I)


@lru_cache(maxsize=4096)
def flatten(text: str) -> str:
    """Folded, without WhatsApp's emphasis marks, and as long as `text`, so that positions carry over."""
    return "".join(map(_flat, text))


def tidy(text: str) -> str:
    """Composed accents and no invisible characters, which could otherwise split a figure in two."""
    return "".join(c for c in unicodedata.normalize("NFC", text) if unicodedata.category(c) != "Cf")


def sentences(text: str) -> list[str]:
    return list(_sentences(text))


@lru_cache(maxsize=2048)
def _sentences(text: str) -> tuple[str, ...]:
    found, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        if end[0] == "\n" or not _ABBREVIATION.search(text, max(start, end.start() - 8), end.start()):
            found.append(text[start : end.start()].strip())
            start = end.end()
    return tuple(sentence for sentence in (*found, text[start:].strip()) if sentence)


def words(text: str) -> list[str]:
    return list(_words(text))


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W\d_]+|\d+", fold(text)))


def stems(text: str, language: str) -> list[str]:
    return [stem(word, language) for word in words(text) if word not in FUNCTION_WORDS[language]]


@lru_cache(maxsize=50_000)
def stem(word: str, language: str) -> str:
    if language == "pt-BR" and len(word) > 4:
        word = next((word.removesuffix(end) + single for end, single in _PLURALS if word.endswith(end)), word)
    if language != "en" and len(word) <= 5 and word.endswith(("as", "os", "eus", "aus")):
        word = word[:-1]  # the stemmer cuts a short plural further than its singular, or not at all
    # A stemmer keeps its place in the word as state, so threads cannot share one.
    return snowballstemmer.stemmer(_ALGORITHMS[language]).stemWord(word[:40])


@lru_cache(maxsize=4096)
def _flat(character: str) -> str:
    return " " if character in "*_~`" else fold(character)[:1] or " "
