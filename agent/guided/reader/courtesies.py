"""Greetings, thanks, yes and no: the words that keep a chat going and say nothing of the lead."""

import re

from agent.guided.reader.spelling import either, phrases

_GREETING = either("""
    oi+e?|ola|opa|e ai|eai|eae|salve|alo|bom dia|boa tarde|boa noite|bomdia|hi|hello|hey|hiya|hola
    buenas(?: tardes| noches)?|voltei$|i am back$|(?:ya )?volvi$
    good (?:morning|afternoon|evening)|buenos dias|buen dia
""")
_HOW_ARE_YOU = either("""
    tudo (?:bem|bom|certo|joia|otimo)(?: (?:com|e) voces?| contigo| por ai)?|como (?:vai|esta|estas)(?: voce)?$|e voce$
    (?:voce )?esta (?:por )?ai$|(?:tem )?alguem ai$|(?:are you|anyone) there$|estas ahi$
    how are you(?: doing)?|how is it going|que tal$|todo bien|and you$|y tu$|there|pessoal|gente|moca|moco|amig[oa]
""")
_THANKS = "(?:muito |muchas |many )?(?:obrigad[oa]|valeu|agradeco|grat[oa]|thanks|thank you|gracias|cheers)"
_YES = either("""
    sim|s$|si|yes|yeah|yep|yup|sure|claro(?: que sim| que si)?|com certeza|isso(?: mesmo| ai)?|exato|exatamente|ok
    certo|correto|beleza
    pode(?: ser| sim| mandar| enviar| seguir)?|bora|vamos(?: la| sim| nessa)?|quero(?: sim)?$|aham|uhum|positivo
    combinado|fechado|fechou
    perfeito|otimo|show|top|gostei|adorei|amei|faz sentido|esta (?:bom|bem|certo|otimo)|manda(?: ai| sim)?$
    confirmo|(?:e|esta|sou) sim|e isso(?: mesmo| ai)?$
    of course|sounds (?:good|great)|perfect|great|correct|exactly|that is (?:right|correct)|go ahead|please do|alright
    i like it|deal
    makes sense|dale|de acuerdo|perfecto|por supuesto|vale$|listo|correcto|exacto|asi es|me gusta$|me parece bien
    esta bien|genial
""")
_FILLER = either("""
    ah|ahn|ha|hum|hm|hmm|bom|entao|olha|pois e|tipo|assim|ne|uai|eita|nossa|k|kk|rs(?:rs)*|(?:ha|he|ja){2,}h?|lol|well
    so|oh|um$|bueno|pues|mira
    legal|bacana|entendi|entendo|interessante|cool|nice|i see|got it|entiendo|por favor|please|desculpa|sorry|prazer
    tchau|bye|ate mais|adios
    pensando (?:bem|melhor)|alias
    na verdade|actually|en realidad|basicamente|sinceramente|honestly|typo|oo?ps|errei|digitei errado|foi mal|perdon
""")
_NO = (
    "nao|no|nope|nah|negativo|nem|errado|wrong|ainda nao|not really|not yet|claro que nao|acho que nao"
    "|melhor nao|para nada|todavia no"
)

GREETS = re.compile(rf"(?:{_FILLER} )?{_GREETING}\b")
THANKS = phrases(_THANKS)
NO_THANKS = re.compile(rf"(?:nao|no|nope|nah) {_THANKS}")
UNSURE = phrases("""
    nao sei(?: (?:ainda|dizer|bem|direito|ao certo))?$|sei la|nao faco ideia|tanto faz|talvez$|depende$|^nada$|nenhuma?$
    prefiro nao|nao (?:tenho|vem ao caso)$|nao quero (?:dizer|falar|informar)|(?:so |just )(?:\\w+ )?(?:olhando|looking)
    do not know$|not sure$|no idea|maybe$|^nothing$|^none|rather not|no (?:lo )?se$|ni idea|ningun[oa]$|prefiero no
""")
_OPENING = re.compile(rf"(?:(?:{_GREETING}|{_HOW_ARE_YOU}|{_FILLER}|sim|ok|yes|certo|claro|beleza)(?: |$))*+")
_SMALL_TALK = re.compile(rf"(?:(?:{_GREETING}|{_HOW_ARE_YOU}|{_THANKS}|{_YES}|{_FILLER}|{_NO}|e|esta)(?: |$))++")
_AGREES = re.compile(rf"(?:(?:{_GREETING}|{_FILLER}) )*{_YES}(?: |$)")
_PLAIN_YES = re.compile(r"(?:sim|yes|yeah|yep|claro|com certeza|isso mesmo|pode mandar|pode ser|gostei|adorei)\b")
_REFUSES = re.compile(
    rf"(?:(?:{_FILLER}) )*(?:{_NO})(?: (?:nao|no|e isso|e|quero|quiero|{_THANKS}|mesmo|senhora?))*$|(?:esta"
    r"|that is) (?:errado|wrong)"
)


def without_opening(plain: str) -> int:
    """Where the matter of a plain clause starts, after "oi, tudo bem, então"."""
    opening = _OPENING.match(plain)
    return opening.end() if opening else 0


def is_small_talk(plain: str) -> bool:
    return bool(_SMALL_TALK.fullmatch(plain))


def agreement(plain: str) -> bool | None:
    """The yes or no that a clause is, or starts with."""
    if _REFUSES.match(plain):
        return False
    return True if _PLAIN_YES.match(plain) or (_AGREES.match(plain) and is_small_talk(plain)) else None
