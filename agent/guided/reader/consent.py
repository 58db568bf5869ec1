"""Whether a lead wants our messages to stop. A wrong opt-out silences them for good, so it takes words that say so.

All patterns match plain text.
"""

from collections.abc import Sequence

from agent.guided.reader.clauses import Clause
from agent.guided.reader.courtesies import without_opening
from agent.guided.reader.spelling import either, negated, phrases, plain

_NEARBY = 300  # characters of a sentence that can change what an opt-out in it means
POLITE_END = "(?: (?:por favor|please|ja|agora|now|ok|obrigad[oa]|thanks))*$"
_MESSAGES = either(r"""
    mensage[mn]s?|nada|isso|propagandas?|promoc\w+|ofertas?|spam|notificac\w+|contatos?|ligac\w+|coisas?|whatsapp
    avisos?|novidades|comunica\w+|disparos?|envios?|informac\w+|mensajes?|publicidad|esto
    messages?|texts?|promo\w*|marketing|offers|anything|stuff
""")
_UNMISTAKABLE = phrases(rf"""
    (?:par[ae]|parem|parar|chega) de (?:ficar )?(?:me (?:mand|envi|lig|cham|incomod|perturb|ench|procur|escrev
    contat)\w+|(?:mand|envi)\w+(?: \w+)? {_MESSAGES}|(?:mandar|enviar|insistir){POLITE_END})
    nao (?:me )?(?:mand|envi)[ae]m? mais(?: \w+)?(?: {_MESSAGES}|{POLITE_END})
    nao me (?:mand|envi)[ae]m? (?:mensage[mn]s?|nada){POLITE_END}
    nao me (?:procur|lig|cham|contat|incomod|perturb|escrev)[ae]m? (?:mais|novamente|de novo)
    nunca mais me (?:mand|procur|lig|cham|escrev)[ae]m?
    nao (?:quero|desejo) (?:mais receber|receber mais|receber)(?:(?: \w+){{0,2}} {_MESSAGES}|{POLITE_END})
    nao (?:quero|desejo) mais (?:mensage[mn]s?|propagandas?|spam|contato|ser contatad[oa])
    nao entrem? mais em contato|nao precisam? mais (?:me )?(?:mandar|enviar) mensage[mn]s?{POLITE_END}
    (?:me (?:tir|remov|exclu|retir)\w+|(?:tir|remov|exclu|retir|apag|delet)\w+ (?:o )?meu (?:numero|contato|nome
    telefone)) d\w+ (?:sua |suas )?(?:lista|cadastro|base|mailing|sistema)s?
    (?:apag|exclu|delet|esquec|remov)[ae]m? (?:o |os )?meus? (?:numero|contato|dados)
    me descadastr\w+|quero (?:parar|deixar) de receber(?: \w+)? {_MESSAGES}
    me deix(?:a|e|em|ar) em paz|^me esquece{POLITE_END}|sair d\w+ lista
    stop (?:messaging|texting|contacting|calling|spamming|bothering|writing to|following up with) me
    stop (?:messaging|texting){POLITE_END}
    stop sending(?: me)?(?: \w+)? {_MESSAGES}|unsubscribe me|leave me alone
    (?:do not|never) (?:ever )?(?:message|text|contact) (?:me|this number)(?: again| anymore|{POLITE_END})
    (?:remove|take) (?:me|my number) (?:from|off)(?: of)? (?:your|this|the)(?: \w+)? (?:list|database
    contacts)|(?:delete|lose) my (?:number|data)
    (?:deja|deje|dejen|paren) de (?:escribirme|enviarme|mandarme|molestar|molestarme|llamarme|contactarme)
    no me (?:escrib|contact|molest|llam|envi|mand)(?:as|an|es|en|a|e) mas(?: {_MESSAGES}|{POLITE_END})
    no quiero recibir mas(?: {_MESSAGES}|{POLITE_END})|(?:borr|elimin)(?:a|e|en) mi (?:numero|contacto)
    (?:sac|saqu|quit|elimin|borr)(?:a|e|en)me de (?:la|su|tu|esta) lista|dej(?:a|e|en)me en paz
""")
_REQUESTS = phrases("(?:voces? )?(?:podem?|poderiam?)|da para|tem como|(?:can|could|will) you|pued(?:es|en)")
_KEYWORD = phrases(
    "^(?:por favor |please )?(?:(?:stop|pare|parar|parem|interromper|detener)"
    f"(?: (?:as |os |las )?{_MESSAGES})?|sair|descadastrar|unsubscribe|opt out|baja){POLITE_END}"
)

# The classifier's opt-out needs one of these: an end to contact, a removal from our records, or a threat to block.
_ENDING = either(r"""
    par[ae]m?|parar|chega|basta|cess\w+|cancel\w+|encerr\w+|desativ\w+|revog\w+|sem(?= mais)|nao|nunca|nem|cansei
    deixar de|stop|quit|enough|not|never|no|dej[ae][nr]?|paren|ni
""")
_CONTACTING = either(r"""
    (?:mand|envi|receb|recib|escrev|escrib|cham|llam|procur|busqu|contat|contact|incomod|perturb|importun|molest
    insist)\w+|lig[au]\w*|ench\w+|fal[ae]m? mais
    (?:send|receiv|writ|text|messag|call|bother|spam|reach)\w*|hear from
""")
_ASKS_FOR_AN_END = phrases(rf"""
    {_ENDING}(?: \w+){{0,7}} (?:{_CONTACTING}|{_MESSAGES})
    (?:{_CONTACTING}|{_MESSAGES})(?: \S+){{0,6}} (?:chega|parem?|parar|basta|stop|enough|knock it off)
    (?:stop|parem|apaga)$|pedi para parar
    (?:tir|remo[vc]|exclu|apag|delet|retir|borr|elimin|quit|saqu|esquec|perd|eras|los|take)\w*(?: \w+){{0,3}} (?:numero
    number|contatos?|contacto|telefone|dados|datos|data|details|info|informacao|cadastro|lista?|base|mailing)
    me (?:tir|remov|exclu|retir|esquec|err|bloquei)[aei](?:m|r|rem)?|(?:remove|take|opt) me
    (?:sac|saqu|borr|elimin)\w+me
    cancel\w+(?: \w+){{0,3}} lista|descadastr\w+|unsubscribe|opt out
    (?:dame|denme) de baja$|baja de \w+ (?:mensajes|lista)|sal?ir d\w+(?: \w+)? lista|em paz|en paz
    (?:vou|eu|te|los|voy a|i am|i will) (?:te )?(?:bloque|block|denunci|report)\w*|procon
""")

# Each of these kinds looks like an opt-out and is none.
_WANTS_MESSAGES = r"""
    (?:nao|nunca) (?:par[ae]m?|precisa parar|deix[ae]m?) de|(?:do not|never) stop|no (?:dej[ae][sn]?|par[ae]n?) de
    nao me (?:tir|remov|exclu)[ae]|(?:do not|never) (?:remove|unsubscribe|take) me|nao (?:estou|to) pedindo
    (?:pararam|parou|deixaram|dejaron) de|stopped|(?:nao|no me|no) (?:recebo|recebi|chegam?|chegou|llegan?|llego)
    not (?:getting|receiving)|(?:nao|nunca|ninguem)(?: mais)?(?: me)? (?:mand|envi|cham|lig|procur)(?:ou|aram)
    never (?:got|received|heard)|you never|ja escolhi|me convenceu|vou (?:levar|querer|fechar)
"""
_OWN_MESSAGES = r"""
    (?<!nunca )(?<!nao )(?:mandei|enviei)|i sent|nao (?:vou|quero|consigo)(?: mais| te)* (?:mandar|enviar|incomodar)
    no quiero molestar
    (?:apag|delet|exclu)\w+ (?:ess?[ae]|est[ae]|a|that|this) (?:mensagem|message)
"""
_ONE_WAY_OR_TIME = r"""
    (?<!nem )(?<!nem por )(?<! e )(?<! ou )(?<! or )(?<!and )(?<! ni )(?:audios?|voice|e ?mails?|correos?|sms)
    robo|bot|automatic\w+|por (?:enquanto|hoje|ahora)|for now|at night|at work
    (?:de|a|pela) (?:manha|noite|madrugada)|n?es[st]e horario|(?:ess[ae]|est[ae]|this) (?:semana|mes|week|month)
    fim de semana|weekends?|domingos?|(?:antes|depois|despues) d(?:e|o|as|el) (?!t[ou]do)\w+|(?:before|after) \d\w*
    ate (?:o dia|\w+ que vem|segunda|sexta|amanha|eu)|hasta|until
"""
_ANOTHER_SENDER = r"""
    (?:outr[oa]s?|otr[oa]s?) (?:\w+ ){1,3}(?:para|param|manda\w*|liga\w*|vive|fica\w*)|cobranc\w+|cobradore?s?
    telemarketing|robocalls?|(?:o|do|el|the|my) (?:banco|bank|ex)|meu ex|operadora
    (?:meus?|my|mis|d[eo]s?|from) (?:clientes?|customers|clients)
    que (?:(?:[oa]|meu|minha)s? \w+|el[ea]s?) par(?:e|em)|(?:need|want) (?:my|the) \w+ to stop
    (?:d[oe]|from the|del) (?:app|aplicativo)|pedi (?:para|ao?) (?:[oa] )?(?!voces?|nao)\w+ parar
    (?:nao|not) (?:me deixam?|leave me)|at (?:my|the) (?:office|shop|store)|(?:ficar|de) respond\w+
    (?:vao|vou) (?:ficar )?(?:me )?(?:mandando|recebendo|receber)
"""
_SOMETHING_ELSE = r"""
    (?:lista|cadastro) d\w+ (?:espera|serasa|spc|inadimplen\w+|devedores|negativad\w+|compras|convidados|presentes)
    (?:n[oa]|on|en) (?:meu|minha|my|mi) (?:site|loja|app|tv|video|canal|website|web)|wait(?:ing)? ?list
    (?:item|itens|produtos?|items?) (?:d[ae]|from)|(?:numero|contato|number) (?:antigo|velho|viejo)
    (?:text|message|call|contact) (?:him|her|them)|old number|me cham[ae][mr]? (?:mais )?(?:de (?!novo)|assim|pelo)\w*
    (?:para|com|to) (?:[oa] )?(?:minha|meu|my) (?!numero|number|whatsapp|celular|telefone|phone|contato)\w+
"""
_LOOKS_ALIKE = phrases(
    "|".join(map(either, (_WANTS_MESSAGES, _OWN_MESSAGES, _ONE_WAY_OR_TIME, _ANOTHER_SENDER, _SOMETHING_ELSE)))
)
# Who refuses calls and still wants to be written to has chosen a channel.
_CALLS = phrases(r"lig[auo]\w*|telefon\w+|call\w*|llam\w+")
_WRITING_WELCOME = phrases(r"""
    (?:so|apenas|somente|solo|only|just|prefiro|prefiero|prefer|melhor|mejor|pode ser)(?: \w+){0,3} (?:what\w*
    mensage[mn]s?|mensajes?|texto?|aqui|escrito|chat|message)|instead
    (?:whatsapp|texts?|chat) (?:only|is fine|esta (?:bom|otimo))
    (?<!nao )(?<!nem )(?<!nao me )(?<!nem me )(?<!not )(?<!or )(?<!ni )(?:escreve|escrevam|responde|escrib\w+me
    manda (?:mensagem|what\w*|aqui|por)|fala (?:por )?aqui|(?:text|message) me)
""")
# What is not to be sent, or what the lead is to be taken off, when the message names it: "o boleto", "the class".
_OBJECT = phrases(r"""
    (?:receber|recibir|receiving|getting|(?:mand|envi)(?:a|e|em|en|ar|as|es)|send(?:ing)?
    me (?:tir|remov|exclu|retir)\w+ d\w+|(?:take|remove|unsubscribe) me (?:off|from)|(?:opt out|unsubscribe) (?:of|from)
    (?:quit|sac|saqu|borr)\w+me de)(?: (?:mais|mas|me|[oa]s?|the|of|any|more|el|la|los|las|um|uma|tod[oa]s?
    tant[oa]s?)\b)*+(?= \w)
""")
_OURS = phrases(rf"""
    {_MESSAGES}|nenhuma?|voces|aqui|lista?|cadastro|base|grupo|sistema|mailing|por favor|obrigad[oa]|nao|ok|e|ou|nem|eu
    de novo|novamente|vou|para (?:mim|ca|es[st]e)|nes[st]e|these|this|your|please|sus?|tus?|su[ao]s?|seus?|es[st][aeo]s?
""")


def only_resembles_opt_out(text: str) -> bool:
    """Whether it asks for more messages, another channel or a pause, or is about another sender or another thing."""
    ours = [_OURS.match(text, found.end() + 1) for found in _OBJECT.finditer(text)]
    return bool(_LOOKS_ALIKE.search(text) or chooses_writing(text) or (ours and not any(ours)))


def chooses_writing(text: str) -> bool:
    return bool(_CALLS.search(text) and _WRITING_WELCOME.search(text))


def may_opt_out(text: str) -> bool:
    return bool(_ASKS_FOR_AN_END.search(text)) and not only_resembles_opt_out(text)


def sure_opt_outs(clauses: Sequence[Clause]) -> list[Clause]:
    found = [clause for clause in clauses if _is_unmistakable(clause)]
    # "Não me liga mais. Só por aqui" takes back in one sentence, or one message, what it seemed to say in another.
    if found and chooses_writing(" ".join(clause.plain for clause in clauses)):
        return [clause for clause in found if not _CALLS.search(clause.plain)]
    return found


def _is_unmistakable(clause: Clause) -> bool:
    text = clause.plain[without_opening(clause.plain) :]
    is_short = len(clause.sentence) <= 2 * _NEARBY
    if _KEYWORD.search(text):
        return is_short and not clause.asks and bool(_KEYWORD.search(plain(clause.sentence)))
    for found in _UNMISTAKABLE.finditer(text):
        before = text[max(found.start() - _NEARBY, 0) : found.start()]
        around = plain(clause.sentence) if is_short else before + text[found.start() : found.end() + _NEARBY]
        is_question = is_short and clause.asks and not _REQUESTS.match(text)
        if not (is_question or negated(before, len(before), 3) or only_resembles_opt_out(around)):
            return True
    return False
