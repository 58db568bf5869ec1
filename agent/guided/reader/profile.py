"""Profile values from clauses. Typed fields are tried first, and only what is left fills the field last asked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from agent.guided.reader import needs
from agent.guided.reader.clauses import Clause
from agent.guided.reader.consent import chooses_writing
from agent.guided.reader.details import is_email, read_detail
from agent.guided.reader.names import read_name
from agent.guided.reader.spelling import find_phrase, phrases, plain
from agent.guided.reader.typed import read_choice, read_numbers
from agent.state import BusinessSpec, ConversationState, Value
from leads.playbook import ProfileField
from leads.vocabulary import Signal, Stage

CORRECTS = phrases("""
    na verdade|alias|corrigindo|errei|qu(?:is|er) dizer|mudei de ideia|pensando (?:bem|melhor)|me enganei
    actually|i meant?|changed my mind|correction|en realidad|quise decir|me equivoque|mejor dicho
""")
_ABOUT_ONESELF = phrases("""
    sou|moro|moramos|estou|quero|queria|prefiro|preciso|tenho|mudei|melhor|vou de|pode ser|i am|i live|i want|i need
    i prefer|i have|moved
    soy|vivo|estoy|quiero|prefiero|necesito|tengo|mude
""")
_ABOUT_ANOTHER = phrases(
    "(?:minha|meu|my|mi) (?:mae|pai|irma|irmao|amig[oa]|vizinh[oa]|prim[oa]|sogra|mother|sister|brother"
    "|friend|madre|herman[oa])"
)
_INTRODUCES = phrases(
    "^(?:eu )?(?:sou|moro|me chamo|meu nome|i live|i am from|my name|soy|vivo en|me llamo|tenho \\d+ anos)"
)
_CHOOSES = phrases("^(?:prefiro|i prefer|prefiero)")
_A_NUMBER = phrases(r"(?:^|dizer |verdade |actually |meant )(?:e |sao |uns |it is )?[\d.,]+(?: mil| reais)?$")
_PAST = phrases("fiz|tentei|comecei|estudei|sempre|tried|started|always|intente|empece|siempre")
_OTHER_BUSINESS = phrases("""
    meu pedido|comprei|paguei(?: e| mas| ontem| hoje|$)|sou (?:cliente|alun[oa]|paciente|fornecedora?)|reembolso|engano
    boleto|(?:numero|contato|pessoa) errad[oa]|(?:tem|ha|sobre|para|pela) (?:\\w+ )?vagas?|^vagas?
    voces|cancelar|(?:enviar|mandar|deixar) (?:o |meu |um )?curriculo|my (?:order|account)|refund|wrong|hiring|cancel
    mi (?:pedido|compra|cuenta|cita)|equivocado|ustedes|segunda via|remarcar|reschedule|senha|password|veio|devol\\w+
    estorno|rastre\\w+|d[ao] (?:nota|recibo)|reclam\\w+|(?:minha|meu) (?:compra|encomenda|assinatura|contrato|cadastro)
    trocar (?:o produto|o tamanho|a peca)|oferecer|apresentar|parceria|emprego$|estagio|return|darme de baja
""")
_ABOUT_OUR_OFFER = phrases("""
    voces?|achei|esta caro|^(?:(?:e|es|esta|muito|muy|meio|bem|que) )*car[oa]|vou (?:pensar|ver|falar)|golpe|agora nao
    your?|too expensive|pricey|too much for|afford|think about|scam|not right now|ask my|ustedes|pensarlo|estafa
    ahora no
    (?:so|fica|deixar?|talvez|maybe|only|quizas|mejor)(?: \\w+){1,3} (?:que vem|next month|que viene)
""")
_PUTS_OFF = phrases("""
    car[oa]|agora nao|depois|(?:falar|ver) com|expensive|not now|later|(?:ask|talk to) my|ahora no|despues
""")
_OWN_FEAR = phrases("""
    (?:medo|miedo) de (?!golpe|estafa|comprar|pagar|cair|ser |nao |no |perder|me |que |investir|gastar|fechar
    contratar)\\w+
""")
_NEVER_A_PAIN = {Signal.OBJECTION_PRICE, Signal.OBJECTION_TRUST, Signal.BUY}
_NEVER_AN_ANSWER = {Signal.OPT_OUT, Signal.HUMAN, Signal.NOT_INTERESTED, Signal.NOT_SALES}


@dataclass
class Answers:
    values: dict[str, Value] = field(default_factory=dict)
    clauses: set[Clause] = field(default_factory=set)  # those that gave a value

    def add(self, key: str, value: str, *clauses: Clause) -> None:
        if value:
            self.values[key] = Value(key, value, clauses[0].message_id)
            self.clauses.update(clauses)


def asked_key(state: ConversationState) -> str:
    progress = state.progress
    return progress.confirming if progress.awaiting == "confirmation" else progress.last_asked


def is_discovering(state: ConversationState) -> bool:
    """Nothing was offered yet, so wishes and troubles describe the lead and not our offer."""
    return state.current_stage in (Stage.QUALIFY, Stage.UNDERSTAND)


def own_words(shop: BusinessSpec) -> set[str]:
    """What the business sells and asks about. None of it is a lead's name."""
    texts = [shop.name, *(name for offer in shop.offers for name in (offer.name, *offer.aliases))]
    texts += [
        name for each in shop.playbook.fields for choice in each.choices for name in (choice.value, *choice.aliases)
    ]
    return set(plain(" ".join(texts)).split())


def read_answers(
    state: ConversationState, shop: BusinessSpec, clauses: Sequence[Clause], signal_of: Callable[[Clause], Signal]
) -> Answers:
    fields, asked = shop.playbook.fields, asked_key(state)
    known = {key: value for key, value in state.lead_profile.items() if value and key not in state.progress.denied}
    kinds = {message.id: message.kind for message in state.messages}
    # A contact card describes someone else, and nobody types their name into a button or a map.
    answers, left = Answers(), [clause for clause in clauses if kinds[clause.message_id] != "contact"]
    written = [clause for clause in left if kinds[clause.message_id] not in ("location", "button")]

    names = [each for each in fields if each.type == "name"]
    if name_field := next((each for each in names if each.key == asked), names[0] if names else None):
        key = name_field.key
        if found := read_name(written, asked=asked == key, known=known.get(key, ""), taken=own_words(shop)):
            name, clause, rest = found
            answers.add(key, name, clause)
            # "Não é Ana" belongs to the correction.
            denials = [
                each for each in clauses if each is not clause and find_phrase(plain(known.get(key, "")), each.plain)
            ]
            answers.clauses.update(denials)
            left = [each for each in left if each not in denials]
            left = [rest if each is clause else each for each in left if each is not clause or rest.plain]

    renames = any(plain(value.value) != plain(known.get(key, value.value)) for key, value in answers.values.items())
    corrects = renames or any(CORRECTS.search(clause.plain) for clause in clauses)
    _read_typed(answers, fields, left, asked, known, corrects)
    free = [clause for clause in left if needs.says_something(clause) and not _leaves(clause, signal_of(clause), asked)]
    if chooses_writing(" ".join(clause.plain for clause in clauses)):
        free = [clause for clause in free if needs.states_pain(clause)]  # how to reach them answers no question of ours
    if not is_discovering(state):
        free = [clause for clause in free if signal_of(clause) is Signal.OTHER]
    if corrects and answers.values.keys() & known.keys():
        asked = ""  # the rest of a correction explains it, and is no answer to our question
    corrects = corrects and not answers.values
    whole_of = {part: clause for clause in free for part in needs.wish_and_reason(clause)}
    _read_texts(answers, fields, list(whole_of), asked, known, corrects, signal_of)
    answers.clauses |= {whole_of[part] for part in answers.clauses if part in whole_of}
    return answers


def _read_typed(
    answers: Answers,
    fields: Sequence[ProfileField],
    clauses: list[Clause],
    asked: str,
    known: Mapping[str, str],
    corrects: bool,
) -> None:
    own = [clause for clause in clauses if not _ABOUT_ANOTHER.search(clause.plain)]
    for each in sorted((each for each in fields if each.type == "choice"), key=lambda each: each.key != asked):
        if each.key == asked:
            candidates = clauses
        elif each.key in known:
            # A passing mention ("e em Olinda, entregam?") changes nothing that is known.
            candidates = [
                c
                for c in own
                if not c.asks and (corrects or _ABOUT_ONESELF.search(c.plain) or len(c.plain.split()) <= 3)
            ]
        else:
            candidates = own
        found = read_choice(each, candidates, asked=each.key == asked)
        # Where two fields share a choice, the word answers only the first: the one that was asked.
        if found and not any(value.value == found[0] for value in answers.values.values()):
            answers.add(each.key, *found)
    for each in fields:
        if found := read_detail(each, own):
            answers.add(each.key, *found)
    counted = [each for each in fields if each.type in ("number", "money")]
    # "Quer dizer, 3" is about the number given before.
    given = [each.key for each in counted if each.key in known]
    if (
        corrects
        and given
        and asked not in [each.key for each in counted]
        and any(_A_NUMBER.search(c.plain) for c in own)
    ):
        asked = given[-1]
    for key, (number, clause) in read_numbers(counted, clauses, asked, set() if corrects else set(known)).items():
        if key == asked or key not in known or not clause.asks:
            answers.add(key, number, clause)


def _read_texts(
    answers: Answers,
    fields: Sequence[ProfileField],
    free: list[Clause],
    asked: str,
    known: Mapping[str, str],
    corrects: bool,
    signal_of: Callable[[Clause], Signal],
) -> None:
    texts = [each for each in fields if each.type == "text" and each.key not in answers.values and not is_email(each)]
    goal, pain = (next(filter(test, texts), None) for test in (needs.is_goal, needs.is_pain))
    typed, taken = set(answers.clauses), set[Clause]()
    wanted = next((each for each in texts if each.key == asked), None)

    for each, states in ((goal, needs.states_goal), (pain, needs.states_pain)):
        if not each or each is wanted or (each.key in known and not corrects):
            continue
        said = [clause for clause in free if clause not in taken and states(clause)]
        if each is pain:
            said = [
                clause for clause in said if signal_of(clause) not in _NEVER_A_PAIN or _OWN_FEAR.search(clause.plain)
            ]
        else:
            said = said[:1] + [clause for clause in said[1:] if signal_of(clause) is not Signal.BUY]
        if wanted and wanted is goal:
            said = [clause for clause in said if not needs.states_goal(clause)]
        if said:
            answers.add(each.key, needs.wording(said[:2], goal=each is goal), *said[:2])
            taken.update(said[:2])

    if wanted:
        is_need = wanted in (goal, pain)
        rest = [
            clause
            for clause in free
            if clause not in taken
            and (clause not in typed or _says_more(clause, answers))
            and not (is_need and _INTRODUCES.search(clause.plain) and len(clause.plain.split()) < 5 and wanted is goal)
            and not _resists(clause, signal_of(clause), wanted)
            and not (wanted is pain and (signal_of(clause) is Signal.BUY or _CHOOSES.search(clause.plain)))
        ]
        if rest:
            answers.add(wanted.key, needs.wording(rest, goal=wanted is goal), *rest)


def _leaves(clause: Clause, signal: Signal, asked: str) -> bool:
    """Whether the clause steps out of the sale. In answer to a question, "fiz um curso e desisti" tells a story."""
    is_story = bool(asked) and signal is Signal.NOT_INTERESTED and bool(_PAST.search(clause.plain))
    # Unasked, "quero tirar habilitação" is a wish that only resembles paperwork with us.
    is_topic = (
        signal is Signal.NOT_SALES
        and bool(asked or needs.states_goal(clause))
        and not _OTHER_BUSINESS.search(clause.plain)
    )
    return signal in _NEVER_AN_ANSWER and not is_story and not is_topic


def _says_more(clause: Clause, answers: Answers) -> bool:
    """Whether a clause that gave a typed value also answers in words, as "quero um sofá de 3 lugares" does."""
    is_only_value = any(find_phrase(clause.plain, plain(value.value)) for value in answers.values.values())
    return not is_only_value and (
        needs.states_goal(clause) or needs.states_pain(clause) or len(clause.plain.split()) > 6
    )


def _resists(clause: Clause, signal: Signal, asked: ProfileField) -> bool:
    """Whether the clause pushes back instead of answering. Asked what hurts, "não tenho tempo" is the answer."""
    if not signal.objection or needs.states_goal(clause) or needs.states_pain(clause):
        return False
    return bool(_ABOUT_OUR_OFFER.search(clause.plain) or (not needs.is_pain(asked) and _PUTS_OFF.search(clause.plain)))
