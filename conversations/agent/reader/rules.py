"""Signals that wording alone settles. Anything arguable is left to the classifier."""

from conversations.agent.reader.clauses import Clause
from conversations.agent.reader.courtesies import without_opening
from conversations.agent.reader.spelling import negated, phrases
from leads.vocabulary import Signal

_MESSAGES = (
    "(?:mensage[mn]s?|nada|isso|propagandas?|promoc\\w+|ofertas|spam|notificac\\w+|contatos?|ligac\\w+|coisas?"
    "|whatsapp|mensajes?|publicidad)"
)
_END = "(?: (?:por favor|please|ja|agora|now|ok|obrigad[oa]|thanks))*$"
_OPT_OUT = phrases(rf"""
    (?:par[ae]|parem|parar|chega) de (?:ficar )?(?:me (?:mand|envi|lig|cham|incomod|perturb|ench|procur|escrev
    contat)\w+|(?:mand|envi)\w+(?: \w+)? {_MESSAGES}|(?:mandar|enviar|insistir){_END})
    nao (?:me )?(?:mand|envi)[ae]m? mais(?: \w+)?(?: {_MESSAGES}|{_END})
    nao me (?:mand|envi)[ae]m? (?:mensage[mn]s?|nada){_END}
    nao me (?:procur|lig|cham|contat|incomod|perturb|escrev)[ae]m? (?:mais|novamente|de novo)
    nunca mais me (?:mand|procur|lig|cham|escrev)[ae]m?
    nao (?:quero|desejo) (?:mais receber|receber mais|receber)(?:(?: \w+){{0,2}} {_MESSAGES}|{_END})
    nao (?:quero|desejo) mais (?:mensage[mn]s?|contato|ser contatad[oa])
    nao entrem? mais em contato
    (?:me (?:tir|remov|exclu|retir)\w+|(?:tir|remov|exclu|retir|apag|delet)\w+ (?:o )?meu (?:numero|contato|nome
    telefone)) d\w+ (?:sua |suas )?(?:lista|cadastro|base)s?(?! de espera)
    (?:apag|exclu|delet|esquec|remov)[ae]m? (?:o |os )?meus? (?:numero|contato|dados)(?! (?:antigo|velho))
    me descadastr\w+|quero parar de receber(?: \w+)? {_MESSAGES}
    me deix[ae]m? em paz|sair d\w+ lista(?! de espera)
    stop (?:messaging|texting|contacting|calling|spamming|bothering|writing to) me|stop (?:messaging|texting){_END}
    stop sending(?: me)?(?: \w+)? (?:messages|texts|this|stuff|spam|offers)|unsubscribe me|leave me alone
    (?:do not|never) (?:ever )?(?:message|text|contact) (?:me|this number)(?: again| anymore|{_END})
    (?:remove|take) (?:me|my number) (?:from|off)(?: of)? (?:your|this|the)(?: \w+)? (?<!waiting )(?:list|database
    contacts)|(?:delete|lose) my (?:number|data)
    (?:deja|deje|dejen|paren) de (?:escribirme|enviarme|mandarme|molestar|molestarme|llamarme|contactarme)
    no me (?:escrib|contact|molest|llam|envi|mand)(?:as|an|es|en|a|e) mas(?: {_MESSAGES}|{_END})
    no quiero recibir mas(?: {_MESSAGES}|{_END})|(?:borr|elimin)(?:a|e|en) mi (?:numero|contacto)
    (?:sac|saqu|quit|elimin|borr)(?:a|e|en)me de (?:la|su|tu|esta) lista|dej(?:a|e|en)me en paz
""")
_KEYWORD = phrases(
    f"^(?:por favor |please )?(?:stop|pare|parar|parem|sair|descadastrar|unsubscribe|opt out|baja){_END}"
)
# An opt-out from one channel or for a while is a preference.
_LIMITED = phrases("""
    audios?|e ?mail|por (?:enquanto|hoje)|de (?:manha|noite|madrugada)|nes[st]e horario|so (?:por|mensagem|texto)
    prefiro|instead|for now|at night|voice|como|how|se eu|if i|por ahora
    robo|bot|automatic\\w+|atendente|agora|hoje|right now|today|cobranc\\w+|clientes?|customers?|ligac\\w+|calling
""")
_NEAR_MISS = phrases("""
    (?:nao|nunca) (?:par[ae]m?|precisa parar|deix[ae]m?) de|(?:do not|never) stop|no (?:dejes|dejen|paren) de
    audios?|voice (?:notes?|messages?)|lista de espera|wait(?:ing)? ?list|so (?:por )?(?:mensagem|texto|aqui)|just text
    nao me (?:tir|remov|exclu)[ae]|(?:do not|never) (?:remove|unsubscribe|take) me|nao (?:estou|to) pedindo|por enquanto
    (?:nao|no me|no) (?:recebo|recebi|chega|chegam|chegou|llegan?|llego)|not (?:getting|receiving)
    (?<!nao )(?<!mais )me (?:escreve|responde)|(?<=me )(?:text|message) me|ja escolhi|vou (?:levar|querer|fechar)
""")
# The lead's own trouble: with other people's messages, on someone else's list, or with what may come after buying.
_NOT_ABOUT_US = phrases(r"""
    meus? clientes?|(?:mensage[mn]s?|reclamac\w+) d[eo]s? clientes?|respond\w+(?: as)? minhas mensagens
    (?:my|from) (?:customers|clients)|mis clientes
    at (?:my|the) (?:office|shop|store)|(?:ficar|de) respond(?:er|endo) mensage[mn]s?
    (?:lista|cadastro) (?:d[eo]s? )?(?:serasa|spc|inadimplen\w+|devedores|negativad\w+|compras|convidados|presentes)
    (?:item|itens|produtos?|items?) (?:d[ae]|from)(?: \w+)? (?:lista|list)
    (?:voces )?(?:vao|vou) (?:ficar )?(?:me )?(?:mandando|recebendo|receber)(?: \w+)? (?:propagandas?|spam)$
""")
# "Não quero mais receber conta alta": what is refused must be our messages.
_NO_MORE_OF = phrases(r"(?:(?:mais|de) receber|receber mais|(?:mand|envi)[ae]m? mais|de recibir|stop getting) (\w+)")
_CONTACT = phrases(rf"""
    {_MESSAGES}|nenhuma?|voces|aqui|numero|avisos?|novidades|comunica\w+|disparos?|por favor|obrigad[oa]|nao|ok
    messages|texts|these|this|your|sus|esto|ess[ae]s?
""")
DECLINES_PERSON = phrases("""
    nao (?:quero|precis[oa])(?: de| falar com| chamar)?(?: um| o| nenhum)? (?:atendente|humano|vendedor|ninguem)
    (?:no need (?:for|to talk to)|do not (?:need|want)(?: to talk to)?) an? (?:human|agent|person)
""")
_PERSON = (
    "(?:atendente|humano|pessoa|alguem|vendedora?|consultora?|gerente|human|person|someone|somebody|agent"
    "|representative|manager|persona|asesora?|alguien|agente)"
)
_HUMAN = phrases(rf"""
    (?:quero|queria|preciso|gostaria de|posso|prefiro|quiero|necesito|puedo|quisiera) (?:falar|conversar|hablar) (?:com
    con) (?:um |uma |o |a |un |una |el )?{_PERSON}(?! (?:da minha|aqui|la |de casa|de mi|antes))
    (?:(?:want|like|need) to|can i|let me) (?:talk|speak) (?:to
    with) (?:a |an |the |your )?(?:real |live )?{_PERSON}(?! (?:at home|first|in my))
    me (?:passa|passe|transfere|transfira) para (?:um |uma |o |a )?{_PERSON}
    ^(?:falar com )?(?:um |uma )?(?:atendente|humano|atendimento humano|human|live agent|representative|asesor){_END}
""")


def only_resembles_opt_out(text: str) -> bool:
    """Whether a plain text asks for more messages, another channel, a pause, or an end to something else."""
    refused = _NO_MORE_OF.search(text)
    of_something_else = refused and not _CONTACT.search(text, refused.start(1))
    return bool(_NEAR_MISS.search(text) or _NOT_ABOUT_US.search(text) or of_something_else)


def certain_signal(clause: Clause) -> Signal | None:
    text = clause.plain[without_opening(clause.plain) :]
    found = _OPT_OUT.search(text)
    sentence = Clause(clause.sentence).plain
    if (
        found
        and not negated(text, found.start(), 3)
        and not (_LIMITED.search(sentence) or only_resembles_opt_out(sentence))
    ):
        return Signal.OPT_OUT
    if _KEYWORD.search(text) and not clause.asks and _KEYWORD.search(sentence):
        return Signal.OPT_OUT
    found = _HUMAN.search(text)
    return Signal.HUMAN if found and not negated(text, found.start(), 2) else None
