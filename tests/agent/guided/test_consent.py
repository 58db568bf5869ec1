import pytest

from agent.guided import surely_opts_out
from agent.state import Context, Incoming
from tests.agent.talk import BARE

NEAR_MISSES = {
    "a habit or a trouble": ["Quero parar de fumar", "não quero mais pagar caro", "essa tosse não me deixa em paz"],
    "more messages": ["não para de me mandar as dicas", "no me llegan los mensajes", "pararam de me mandar as ofertas"],
    "another channel": ["pare de me ligar, só whats", "Não me liga mais. Pode ser por aqui", "don't call me, text me"],
    "a pause or a form": ["não me manda nada essa semana", "para de me mandar áudio", "para de me chamar de tia"],
    "another sender": [
        *("quero que meus alunos parem de me mandar mensagem", "já pedi pra Claro parar de me ligar"),
        *("I need to stop getting spam calls at my office", "vocês vão ficar me mandando spam?"),
    ],
    "the lead's own messages": ["não vou mais incomodar vocês", "apaga essa mensagem, mandei errado"],
    "an accident": ["me bloquearam no insta sem querer", "excluí a conversa sem querer, manda de novo"],
    "another thing": [
        *("não quero mais receber conta alta", "não manda mais o de morango", "take me off the Friday class"),
        *("quero sair da lista de espera", "preciso sair da lista do serasa", "apaga meu número antigo"),
    ],
}


@pytest.mark.parametrize("text", [text for texts in NEAR_MISSES.values() for text in texts])
def test_near_misses_are_no_opt_outs(read, text):
    assert "opt_out" not in read(text, pitched=True).signals


@pytest.mark.parametrize(
    "text",
    [
        *("Não me incomode novamente.", "quero parar de receber mensagens", "PARE", "pfv para de me mandar msg"),
        *("não me liga mais nem manda mensagem", "dá pra parar de me mandar mensagem?", "tira meu número dessa lista"),
        *(
            "não me mandem mais mensagem nem e-mail",
            "depois disso não me procurem mais",
            "para de me mandar tanta coisa",
        ),
        *("wrong number, stop texting this phone", "please stop sending me promotions", "no quiero más mensajes"),
    ],
)
def test_opt_outs(read, text):
    assert read(text, pitched=True).signals[0] == "opt_out"


def test_a_later_message_of_the_burst_can_choose_writing_over_calls(read):
    assert read("para de me ligar").signals == ("opt_out",)
    assert "opt_out" not in read("para de me ligar", "só por mensagem").signals


CHATTER = "hoje fez calor e fomos ao parque com as crianças"


def is_sure(*texts, examples=()):
    return surely_opts_out([Incoming(*pair) for pair in enumerate(texts)], Context(BARE, examples=examples))


@pytest.mark.parametrize("joint", [". ", ", ", " ", " mas "])
def test_a_certain_opt_out_counts_in_the_middle_of_a_huge_message(read, joint):
    text = joint.join([*[CHATTER] * 200, "para de me mandar mensagem", *[CHATTER] * 200])
    assert is_sure(text)
    assert read(text).signals[0] == "opt_out"
    assert not is_sure(text.replace("para de", "não para de"))


@pytest.mark.parametrize("text", ["PARE", "no quiero más mensajes"])
def test_an_opt_out_counts_at_the_start_of_a_long_burst(read, text):
    assert read(text, *[CHATTER] * 60).signals[0] == "opt_out"


def test_a_correction_by_staff_overrules_only_its_own_message(read):
    examples = [("me deixa em paz", "other")]
    assert not is_sure("Me deixa em paz!", examples=examples)
    assert "opt_out" not in read("Me deixa em paz!", *[CHATTER] * 60, examples=examples).signals
    assert is_sure("Me deixa em paz!", "descadastrar", examples=examples)
