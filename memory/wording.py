"""The few words and dates that memory writes itself, in the business's language."""

from datetime import datetime

from babel.dates import format_time

from leads.models import Business

WORDS = {
    "pt-BR": {
        "language": "Brazilian Portuguese",
        "said": "disse",
        "later": "depois",
        "question": "perguntou",
        "seller": "vendedor disse",
        "opt_out": "pediu para não receber mensagens",
        "human": "pediu para falar com uma pessoa",
        "objection_price": "achou caro",
        "objection_timing": "achou que não é o momento",
        "objection_trust": "mostrou desconfiança",
        "objection_authority": "vai consultar outra pessoa",
        "objection_competitor": "comparou com um concorrente",
        "objection_fit": "duvidou que sirva para o seu caso",
        "buy": "quis comprar",
        "not_interested": "disse não ter interesse",
        "price": "recebeu o preço de",
        "close": "chegou ao fechamento",
        "appointment": "retorno pedido para",
    },
    "en": {
        "language": "English",
        "said": "said",
        "later": "later",
        "question": "asked",
        "seller": "seller said",
        "opt_out": "asked for no more messages",
        "human": "asked for a person",
        "objection_price": "found it expensive",
        "objection_timing": "felt it is not the time",
        "objection_trust": "was wary",
        "objection_authority": "will consult someone else",
        "objection_competitor": "compared with a competitor",
        "objection_fit": "doubted that it suits them",
        "buy": "wanted to buy",
        "not_interested": "was not interested",
        "price": "got the price of",
        "close": "reached the closing",
        "appointment": "call back asked for",
    },
    "es": {
        "language": "Spanish",
        "said": "dijo",
        "later": "después",
        "question": "preguntó",
        "seller": "el vendedor dijo",
        "opt_out": "pidió no recibir mensajes",
        "human": "pidió hablar con una persona",
        "objection_price": "le pareció caro",
        "objection_timing": "cree que no es el momento",
        "objection_trust": "mostró desconfianza",
        "objection_authority": "consultará a otra persona",
        "objection_competitor": "comparó con un competidor",
        "objection_fit": "dudó de que le sirva",
        "buy": "quiso comprar",
        "not_interested": "dijo no tener interés",
        "price": "recibió el precio de",
        "close": "llegó al cierre",
        "appointment": "contacto pedido para",
    },
}


def day(business: Business, moment: datetime) -> str:
    """Day and month, and the year if it is not this one."""
    local = business.local_time(moment)
    with_year = local.year != business.local_time().year
    return local.strftime(("%m/%d" if business.language == "en" else "%d/%m") + "/%Y" * with_year)


def day_and_time(business: Business, moment: datetime) -> str:
    time = format_time(business.local_time(moment).time(), "short", locale=business.language.replace("-", "_"))
    return " ".join([day(business, moment), *time.split()])


def dated(business: Business, since: datetime, until: datetime, text: str) -> str:
    days = dict.fromkeys([day(business, since), day(business, until)])
    return f"{'-'.join(days)}: {text}"
