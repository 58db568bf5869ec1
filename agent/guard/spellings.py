"""The words around a number that say what it is, in Portuguese, English and Spanish. All match flattened text."""

import re

_CURRENCIES = r"reais|real|contos?|pilas?|dolar(?:es)?|dollars?|bucks|euros?|pesos?|pounds?|soles|brl|usd|eur|mxn"
_CURRENCY = rf"\s{{0,3}}(?:(?:de )?(?:{_CURRENCIES})\b|€(?! ?\d)|r?\$(?! ?\d))"

# Dates, times of day, telephones and postcodes.
NO_FIGURE = re.compile(
    r"(?<![\d$.,])(?:\d{1,2}/\d{1,2}(?:/\d{2,4})?|\d{1,2}[:h]\d\d|(?:\(\d{2,3}\) ?)?\d{4,5}-\d{4}|\d{5}-\d{3})(?![\d,])"
)

CURRENCY_BEFORE = re.compile(r"(?:(?:\b[a-z]{1,2})?\$|€|£|\b(?:brl|usd|eur|mxn|rs))\s{0,3}$")
CURRENCY_AFTER = re.compile(_CURRENCY)
CENTS = re.compile(r" (?:e|y|con|and) [\w ]{1,25} (?:centavos|cents)\b")
PRICE_BEFORE = re.compile(
    r"\b(?:cust[ao]\w*|sa(?:i|em|ir|indo|iria)|fica(?:m|ria|ndo)?|pag(?:a|ar|ando|ue)|cobr\w+|(?:faco|fazer|fazemos|"
    r"fech\w+|deix\w+|lev\w+|consigo)(?: \w+){0,3} (?:por|em|a)|por (?:apenas|so|somente)|a partir de|"
    r"(?:valor|preco|investimento|mensalidade|total|taxa|frete|entrada|desconto|parcela|economia|price|fee|precio)"
    r"(?:(?: \w+){0,4} (?:e|is|es|sera))?|economiza|costs?|pay|for (?:just|only)|comes to|starts? at|cuestan?|"
    r"salen?|quedan?|vale|faco|fazer|tir(?:o|ar)|fechado,?|aceito(?: os| seus)?)(?::| (?:por|a|em|de|en|"
    r"of|so|apenas|somente|uns|only|just|solo|entre|between)){0,3}\s{1,3}$"
)
PRICE_AFTER = re.compile(
    r"\s{1,3}(?:a vista|no (?:pix|boleto|cartao)|de (?:desconto|entrada|descuento)|off|al contado)\b"
)
# After these words a small number or a year is no amount.
COUNTED = re.compile(r"\b(?:faco|fazer|total de|a partir de)\s+$")
MEASURED = re.compile(
    r"\b(?:tamanho|numero|numeracao|codigo|nota|idade|altura|largura|peso|mede|medida|limite|maximo|minimo|capacidade|"
    r"sala|ramal|cep|pedido|size|number|code|rating|age|limit|talla|edad|versao|version)\b[^.,;]{0,30}$"
)
IS = re.compile(r"(?:\b(?:é|eh|está|tá|por|is|for|es)|:)(?: (?:só|apenas|de|just|only|solo))?[ *]{1,3}$", re.I)
# Anything else after a number is what it counts: "6 alunos".
ENDS_AN_AMOUNT = re.compile(
    r"\s{0,3}(?:$|[^\w\s#°º\"-]|- )|\s{1,3}(?:por|no|na|nos|a|ao|e|ou|com|sem|em|pra|para|se|so|hoje|cada|mensais|"
    r"anuais|mas|ja|ate|de (?:desconto|entrada|descuento)|per|an|and|or|to|with|for|if|in|off|today|each|"
    r"monthly|al|y|o|"
    r"en|con|sin|si|mensuales|entao|do (?:valor|preco|total))\b"
)
RECURS = {
    unit: re.compile(rf"(?:{_CURRENCY})?\s{{0,3}}(?:(?:/ ?|(?:por|ao|al|per|an?|cada) )(?:{noun})|{adjective})\b")
    for unit, noun, adjective in (
        ("month", "mes|month|mo", "mensais|monthly|mensuales"),
        ("year", "ano|year|yr", "anuais|yearly|annually|anuales"),
        ("week", "semana|week", "semanais|weekly|semanales"),
        ("day", "dia|day", "diarios|daily"),
    )
}

PERCENT = re.compile(r"\s{0,2}(?:%|por ?cento\b|por ciento\b|per ?cent\b)")
HALF_PRICE = re.compile(
    r"\b(?:metade do (?:preco|valor)|pela metade|half[ -](?:the )?(?:price|off)|mitad del? precio)\b"
)

INSTALMENTS = re.compile(
    r"\s{1,3}(?:(?:monthly|equal|easy|interest.free) ){0,2}(?:parcelas|prestacoes|mensalidades|pagamentos|boletos|"
    r"install?ments|payments|cuotas|pagos|mensualidades|plazos|msi|meses(?= sin interes| sem juros))\b"
)
FINANCED = re.compile(r"\b(?:parcel|divid|financ)[^.;,]{0,40} (?:em|en|in|over)(?: ate| hasta| up to)? +$")
TIMES = re.compile(r"\s{0,2}(?:[x×](?![a-z])|vezes\b|veces\b)")
FREQUENCY = re.compile(r" ?(?:/|(?:por|na|ao|a|al|per|a la) (?:semana|dia|mes|ano|week|day|month)\b|mais\b|mas\b)")
PLAN_AFTER = re.compile(
    r"\s{0,3}(?:(?:de|of) +(?:r?\$|\d)|r?\$|\d+[.,]\d\d\b(?! ?c?m\b)|sem juros|s/ ?juros|com juros|n[oa] (?:cartao|"
    r"credito|boleto)|sin interes|interest|iguais|fixas)"
)
PLAN_BEFORE = re.compile(
    r"\b(?:(?:em|en|in)(?: ate| hasta| up to)?|(?:parcel|divid|cartao|credito|pag)[^.;]{0,40})\s{1,3}$"
)
OF_EACH = re.compile(
    r"(?:[ ,]{1,3}(?:sem juros|sin intereses|iguais|fixas|mensais|fijas|mensuales|no cartao)){0,3}"
    r"\s{0,3}(?:(?:de|of)(?: apenas| so| just| only| solo)?\s{1,3})?"
)
UP_TO = re.compile(r"\b(?:ate|hasta|up to|maximo)(?: de| em)?\s{1,3}$")
INTEREST_FREE = re.compile(
    r"\b(?:sem (?:juros|acrescimo)|s/ ?juros|juros? zero|sin interes|msi\b|interest.free|no interest)"
)

HOURS = {"minute": 1, "hour": 1, "day": 24, "week": 168, "month": 720, "year": 8640}
PERIOD = re.compile(
    r"(?: \(\w+\))?[\s-]{0,3}(?:primeiros |full )?(?P<working>(?:business|working) )?(?:(?P<minute>min(?:ut[oe]s?|s)?)|"
    r"(?P<hour>h|hs|hrs?|horas?|hours?)|(?P<day>dias?|days?)|(?P<week>semanas?|weeks?)|(?P<month>mes(?:es)?|months?)|"
    r"(?P<year>anos?|years?))\b(?P<half> (?:e mei[oa]|y medi[oa]))?(?P<uteis> (?:uteis|util|habil(?:es)?|laborables?))?"
)
WITHIN = re.compile(
    r"\b(?:em|en|in|within|dentro de|(?:prazo|plazo)(?: e)? de|leva|demora|dura|takes)(?: ate| hasta)? +$"
)
CLOCK = re.compile(r"\b(?:as|das|las|at|aberto|abiertos?|open|atendimento|funciona\w*|suporte) +$")

RANGE = re.compile(r"\s{0,2}(a|ate|e|ou|por|to|and|or|y|o|hasta|-|–)\s{0,2}")
BUYS = re.compile(r" (?:por|for) (?:r?\$|\d)")  # "e 1000 por R$ 109" counts what the amount buys
RANGE_OPENS = re.compile(r"\b(?:de|entre|from|between|desde) +$")
