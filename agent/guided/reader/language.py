"""Which of the three languages a lead writes in."""

import re

from leads.vocabulary import Language
from salesagent.text import fold

# Only words that the other two languages lack, and that Brazilians do not borrow.
_WORDS: dict[Language, str] = {
    "pt-BR": """
        oi ola bom boa tudo bem voce voces vc vcs nao sim eu meu minha sou quero queria gostaria preciso tenho tem
        quanto qto custa qual quais obrigado obrigada muito mais um uma com pra em na isso esse essa ja agora depois
        hoje amanha estou falar fazer pode posso preco vou ainda tambem nome chamo onde quando ao pelo achei noite aula
        sem seu sua ou trabalho viagem moro sei ele ela foi
    """,
    "en": """
        hi hello hey the is are am i im you your my we it this that what how much want need would like have does dont
        can cant thanks thank please yes and with for of in not good morning name looking about when where price
        there too will just any but at be
    """,
    "es": """
        hola buenas buenos noches gracias quiero quisiera necesito tengo tiene tienen cuanto cuesta cual usted ustedes
        soy mi yo el los las una un con muy pero es estoy puedo puede precio llamo nombre donde cuando hay ahora hoy
        manana hablar hacer tambien mucho eso y en del lo gustaria trabajo bien ya voy sin informacion
    """,
}
_KNOWN = {language: set(words.split()) for language, words in _WORDS.items()}
_LETTERS: dict[Language, str] = {"pt-BR": "[ãõçêô]", "es": "[¿¡]|[a-z]ñ"}


def detect_language(text: str, home: Language | None = None) -> Language | None:
    """None unless the evidence is clear, so that "ok" or a borrowed "hello" does not switch the conversation.

    One word is enough for a return to `home`, the business's own language.
    """
    words = set(re.findall(r"[a-z]+", fold(text).replace("'", "").replace("’", "")))
    scores = {language: len(words & known) for language, known in _KNOWN.items()}
    for language, letters in _LETTERS.items():
        scores[language] += bool(re.search(letters, text.lower()))
    best, second, _ = sorted(scores, key=lambda language: -scores[language])
    return best if scores[best] >= max(1 if best == home else 2, 2 * scores[second]) else None
