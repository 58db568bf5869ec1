"""What keyword search knows of each language. Every word is in lower case, without accents."""

# "Quanto" and its inflections, with the letters that people leave out.
HOW_MUCH = {
    stem + short: "quant" + ending
    for stem in ("qt", "qnt", "qant", "qunt")
    for short, ending in {"": "o", "o": "o", "a": "a", "s": "os", "os": "os", "as": "as"}.items()
}

# Words that say nothing of a question's subject: grammar, greetings, and the ways of asking.
_FILLERS = {
    "pt-BR": """
        a o as os um uma uns umas de do da dos das em no na nos nas num numa ao aos por pelo pela pelos pelas para
        pra pro pras pros com e ou mas que q se como quando qdo qd qnd qndo onde qual ql quais quem quanto quanta
        quantos quantas porque pq pois entao tambem tb tbm ja so muito mto mt nao n sim eu tu ele ela eles elas
        voce voces vc vcs ce me te lhe mim meu minha meus minhas seu sua seus suas nosso nossa dele dela deles delas
        este esta estes estas esse essa esses essas isto isso aquele aquela aquilo deste desta desse dessa disso neste
        nesta nesse nessa nisso ser sou eh sao era eram foi foram seja seria sera sendo sido estar estou estao estava
        ta to tava ter tem tenho temos tinha teria ha ai la aqui ne sobre algum alguma oi ola opa bom boa obrigado
        obrigada obg vlw blz ok favor pf pfv pfvr gostaria queria saber k rs rsrs haha
    """,
    "en": """
        a an the of in on at to for from by with about as into and or but if so than then that this these those there
        here what which who whom whose when where why how i me my we us our you your u ur he him his she her it its they
        them their am is are was were be been being do does did doing have has had having will would can could should
        s t d m ll re ve not no yes any some very just also too hi hello hey please pls plz thanks thx ok
    """,
    "es": """
        el la los las lo un una unos unas de del al a en por para pa con y e o u pero que q k si como cuando donde cual
        cuales quien cuanto cuanta cuantos cuantas porque xq pq pues entonces tambien tb tmb ya muy no yo tu ella ellos
        ellas usted ustedes ud uds vos me te se le les nos mi mis tus su sus nuestro nuestra este esta estos estas ese
        esa esos esas esto eso ser soy es son era fue sea seria estar estoy estan tener tiene tienen tienes tengo hay
        ha han aqui ahi sobre algun alguna hola buenas buenos gracias ok favor porfa quisiera saber
    """,
}
FILLERS = {language: frozenset(words.split()) for language, words in _FILLERS.items()}
FILLERS["pt-BR"] |= frozenset(HOW_MUCH)

# Fillers whose parts can be a subject: "dia" in "bom dia", and the size P in "p/". One pattern serves every language.
FILLER_PHRASES = (
    r"\b(?:bom dia|boa (?:tarde|noite)|(?:tudo|td) (?:bem|bom)|buenos dias|buenas (?:tardes|noches)"
    r"|good (?:morning|afternoon|evening)|thank you)\b|\b[pc]/(?!\w\b)"
)


def _spelled_out(pairs: str) -> dict[str, str]:
    return {short: word for pair in pairs.split() for shorts, word in [pair.split("=")] for short in shorts.split(",")}


# Short forms from chats and price lists, irregular forms that a stemmer cannot join, and the words for a price.
SPELLINGS = {
    "pt-BR": _spelled_out("""
        pgto,pagto,pgt=pagamento qtd,qtde=quantidade hj=hoje amn=amanha hr,hrs=hora msg,msgs=mensagem
        zap,wpp,whats,zapzap=whatsapp tel,fone=telefone cel=celular info,infos=informacao doc,docs=documento
        promo,promos=promocao desc=desconto parc=parcela orc=orcamento nf,nfe=nota td,tds=todo dps=depois sab=sabado
        dom=domingo apto,ap=apartamento niver=aniversario meses=mes vlr,valor,valores,custa,custam=preco
    """),
    "en": _spelled_out("""
        info=information msg=message appt=appointment qty=quantity hr,hrs=hour yr,yrs=year mo=month wk=week
        pic,pics=picture promo=promotion tmrw=tomorrow bday=birthday fav,fave,favourite=favorite children=child
        men=man women=woman went,gone=go bought=buy paid=pay sold=sell sent=send made=make got,gotten=get
        took,taken=take gave,given=give said=say told=tell saw,seen=see met=meet came=come began,begun=begin
        found=find lost=lose won=win ran=run wrote,written=write built=build spent=spend chose,chosen=choose
        brought=bring thought=think felt=feel kept=keep taught=teach broke,broken=break ate,eaten=eat cost,costs=price
    """),
    "es": _spelled_out("""
        info=informacion tel=telefono cel=celular hr,hrs=hora msj=mensaje wsp,wasap,guasap=whatsapp dto,dcto=descuento
        promo,promos=promocion cant=cantidad depto,dpto=departamento doc,docs=documento meses=mes
        valor,cuesta,cuestan=precio
    """),
}

# Endings rewritten before stemming. People leave accents out, and the stemmers know these endings only with them,
# or only in the singular. The first that fits is used.
ENDINGS = {
    "pt-BR": (
        ("coes", "ção"), ("cao", "ção"), ("oes", "ão"), ("aes", "ão"), ("ao", "ão"),
        ("aveis", "ável"), ("avel", "ável"), ("iveis", "ível"), ("ivel", "ível"),
        ("encias", "ência"), ("encia", "ência"), ("ancias", "ância"), ("ancia", "ância"),
        ("ais", "al"), ("eis", "el"), ("ois", "ol"), ("ns", "m"),
    ),
    "en": (),
    "es": (("ciones", "ción"), ("cion", "ción"), ("siones", "sión"), ("sion", "sión"), ("ces", "z")),
}  # fmt: skip
