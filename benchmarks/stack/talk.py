"""What the leads of a benchmark write. Wordings vary, or the cache of embeddings would answer for the model."""

import random
from collections.abc import Iterator
from itertools import count

_NAMES = ["Marina", "Paulo", "Helena", "Rafael", "Camila", "Bruno", "Larissa", "Tiago", "Renata", "Diego"]
_QUESTIONS = [
    "vocês têm aula experimental gratuita",
    "quais são as formas de pagamento aceitas",
    "e se eu faltar a uma aula",
    "vocês emitem nota fiscal do curso",
    "posso trocar de turma ou de horário",
    "qual é o preço do Plano Mensal",
    "posso trancar o curso",
]
_OPENERS = ["", "Então ", "Mas ", "Aliás ", "Ah ", "Olha ", "Bom ", "Hum "]
_ENDINGS = ["?", "??", " ?", " aí?", " mesmo?", " então?", " por favor?"]
_REMARKS = [
    "Eu trabalho como analista há {} meses",
    "Este ano já tive {} reuniões com a matriz",
    "Moro em Curitiba faz uns {} meses",
    "Estudei inglês na faculdade por {} semanas",
    "Vejo séries com legenda uns {} minutos por dia",
]


def phone_of(number: int) -> str:
    return f"551198{number:07}"


def lines_of(number: int) -> Iterator[str]:
    """One lead's messages, without end: who they are, their trouble, then questions and remarks in turn."""
    chance = random.Random(number)
    yield f"Oi, sou {chance.choice(_NAMES)}, quero inglês para o trabalho"
    yield f"Eu travo na hora de falar nas reuniões, faz {chance.randint(2, 99)} meses"
    for turn in count(number):
        yield chance.choice(_OPENERS) + _QUESTIONS[turn % len(_QUESTIONS)] + chance.choice(_ENDINGS)
        yield _REMARKS[turn % len(_REMARKS)].format(chance.randint(2, 99))
