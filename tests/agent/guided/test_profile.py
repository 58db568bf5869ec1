import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.state import BusinessSpec
from leads.playbook import PlaybookSpec


def test_unasked_only_an_introduction_and_a_spelled_choice_are_stored(read):
    reading = read("sou a Ana, moro em Recife, quero aprender inglês mas não tenho tempo, até 2 mil")
    assert {value.key: value.value for value in reading.values} == {"name": "Ana", "city": "Recife"}


@pytest.mark.parametrize(
    ("contact_name", "name"),
    [("ana paula 🌸", "Ana Paula"), ("João Silva", "João Silva"), ("Deus é fiel", None), ("Maria Doces e Bolos", None)],
)
def test_a_whatsapp_name_is_used_only_when_it_is_plainly_a_persons(read, contact_name, name):
    values = read("oi", contact_name=contact_name).values
    assert [(value.value, value.message_id) for value in values] == ([(name, None)] if name else [])
    assert not read("oi", contact_name=contact_name, known={"name": "Bia"}).values


def test_each_value_of_a_burst_names_its_own_message(read):
    reading = read("oi", "me chamo bia", "moro em sp")
    assert [(each.value, each.message_id) for each in reading.values] == [("Bia", 2), ("São Paulo", 3)]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("ana paula", "Ana Paula"),
        ("MARIA DAS GRAÇAS", "Maria das Graças"),
        ("Dra. Helena Prado", "Helena Prado"),
        ("é o Kleberson", "Kleberson"),
        ("oi meu nome e carlos queria saber o preco", "Carlos"),
        ("Aqui é a Cláudia da padaria", "Cláudia"),
        ("Hi I'm John and I need a table", "John"),
        ("me llamo Lucía", "Lucía"),
        ("Ana 😊", "Ana"),
    ],
)
def test_a_name_is_found_however_it_is_given(learn, text, name):
    assert learn(text, asked="name")["name"] == name


@pytest.mark.parametrize(
    "text",
    [
        *("Bom dia", "sim", "sou professora", "sou de Recife", "Curitiba", "Toscana", "pizza", "asdfgh", "kkkk"),
        "Linho cinza",
        *("minha filha se chama Ana", "I'm interested", "prefiro não dizer", "quanto custa?", "não sou a Ana"),
    ],
)
def test_what_is_no_name_is_not_stored_as_one(learn, text):
    assert "name" not in learn(text, asked="name")


@pytest.mark.parametrize("text", ["na verdade é Ane", "não é Ana, é Ane", "meu nome é Ane"])
def test_a_corrected_name_replaces_the_old_one_and_nothing_else(read, text):
    reading = read(text, asked="goal", known={"name": "Ana"})
    assert [(value.key, value.value) for value in reading.values] == [("name", "Ane")]
    assert reading.signals == ("other",)


@pytest.mark.parametrize("asked", ["goal", "main_pain"])
@pytest.mark.parametrize(
    "text",
    [
        "quanto custa?",
        "qto custa",
        "ok",
        "não sei",
        "quero saber mais",
        "achei caro",
        "👍",
        "ah que pena",
        "tem azul? sei",
        *("1", "terça de manhã", "sexta às 10h", "Monday morning"),
        *("peraí, meu chefe chamou", "só um minutinho", "voltei", "tô dirigindo", "hold on", "ya vuelvo"),
        *("é Mirella com dois L", "Thays com y", "Sarah with an h"),
    ],
)
def test_what_answers_nothing_fills_nothing(learn, asked, text):
    assert learn(text, asked=asked) == {}


@pytest.mark.parametrize(
    ("asked", "text", "value"),
    [
        ("goal", "Então, quero mobiliar a sala!!", "mobiliar a sala"),
        ("goal", "QUERO PARAR DE FUMAR", "PARAR DE FUMAR"),
        ("goal", "entrevista de emprego", "entrevista de emprego"),
        ("goal", "my puppy needs to learn manners", "my puppy needs to learn manners"),
        ("goal", "vou viajar em dezembro", "vou viajar em dezembro"),
        ("goal", "voltei a estudar", "voltei a estudar"),
        ("goal", "viagem na sexta", "viagem na sexta"),
        ("main_pain", "não tenho tempo", "não tenho tempo"),
        ("main_pain", "minha conta de luz tá muito cara", "minha conta de luz tá muito cara"),
        ("main_pain", "já fiz outro curso e desisti", "já fiz outro curso e desisti"),
    ],
)
def test_an_answer_is_not_mistaken_for_a_signal(read, asked, text, value):
    reading = read(text, asked=asked)
    assert [(each.key, each.value) for each in reading.values] == [(asked, value)]
    assert reading.signals == ("other",)


@pytest.mark.parametrize(
    ("asked", "text", "values"),
    [
        ("goal", "moro em recife", {"city": "Recife"}),
        ("home", "não é casa, é apto", {"home": "Apartamento"}),
        ("home", "apartamneto", {"home": "Apartamento"}),
        ("home", "casa ou apartamento, tanto faz", {}),
        ("city", "Manaus", {}),
        ("owner", "sim", {"owner": "Sim"}),
        ("city", "sim", {}),
        ("people", "vinte e cinco", {"people": "25"}),
        ("age", "tenho 34 anos", {"age": "34"}),
        ("home", "a segunda", {"home": "Apartamento"}),
        ("name", "até 2 mil", {}),
        ("budget", "R$ 1.990,50", {"budget": "1990.50"}),
        ("budget", "dois mil e quinhentos", {"budget": "2500"}),
        ("budget", "uns 1,5k", {"budget": "1500"}),
        ("budget", "em 10x", {}),
    ],
)
def test_choices_numbers_and_sums(learn, asked, text, values):
    assert learn(text, asked=asked) == values


def test_a_known_value_changes_on_a_correction_and_not_on_a_mention(learn):
    known = {"city": "Recife", "goal": "um sofá"}
    assert learn("vocês entregam em São Paulo?", known=known) == {}
    assert learn("quero uma almofada também", known=known) == {}
    assert learn("na verdade moro em São Paulo", known=known) == {"city": "São Paulo"}


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(1, 9_999_999))
def test_a_sum_reads_the_same_in_either_notation(learn, number):
    for typed in (f"R$ {number:,}".replace(",", ".") + ",00", f"${number:,}", f"{number} reais"):
        assert learn(typed, asked="budget") == {"budget": str(number)}


_PIECES = "sou a Ana não é , . ? mil 2 dia 31/02 99h me chama quero e de R$ daqui dias meu nome 0 k"
_WORDS = st.sampled_from(_PIECES.split())


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.text(max_size=60) | st.lists(_WORDS, max_size=12).map(" ".join),
    st.sampled_from(["name", "goal", "owner", "age"]),
)
def test_any_text_gives_a_signal_and_only_short_values(read, text, asked):
    reading = read(text, asked=asked)
    assert reading.signals
    assert all(0 < len(value.value) <= 160 for value in reading.values)


def test_a_huge_message_is_read_at_both_ends(read):
    reading = read("me chamo Rui. " + "blá blá, " * 100_000 + "quanto custa?")
    assert (reading.values[0].value, "quanto custa?" in reading.questions[-1]) == ("Rui", True)


@pytest.mark.parametrize(
    "text",
    ["qnts dias pra chegar", "qntas parcelas", "qtas cores", "a obra demora qnto tempo", "o pote é de qntos ml?"],
)
def test_a_question_is_seen_however_how_much_is_shortened_or_placed(read, text):
    assert read(text).questions == (text,)


OFFICE = BusinessSpec(
    "Contas",
    "pt-BR",
    "BRL",
    PlaybookSpec(
        fields=[
            {"key": "staff", "type": "number", "label": "Funcionários", "question": "Quantos a empresa tem?"},
            {"key": "bill", "type": "money", "label": "Conta de luz", "question": "Quanto vem a conta por mês?"},
            {"key": "goal"},
            {"key": "main_pain"},
        ]
    ),
)


@pytest.mark.parametrize(
    ("asked", "text", "values"),
    [
        *(("staff", text, {"staff": "5"}) for text in ("5", "são uns 5", "a empresa tem 5", "hoje somos cinco")),
        *(("staff", text, {"staff": "5"}) for text in ("5 pessoas", "5?", "tenho 5 vendedores")),
        ("staff", "nenhum, sou só eu", {"staff": "0"}),
        *(("staff", text, {}) for text in ("pago 150 no meu contador", "faz 10 anos", "10 anos", "moro no 302")),
        *(("bill", text, {"bill": "300"}) for text in ("pago uns 300 por mês", "R$ 300", "vem 300 reais")),
        *(("bill", text, {}) for text in ("fecho se fizer por 10 mil", "faz por 900?", "o Kit custa R$ 1.290")),
        ("bill", "tenho 12 funcionários", {"staff": "12"}),
        ("", "uma loja com 12 funcionários e conta de R$ 420", {"staff": "12", "bill": "420"}),
        ("", "pago 700 de luz", {"bill": "700"}),
        ("", "minha conta de luz tá alta, 1200 por mês", {"bill": "1200"}),
        *(("", text, {}) for text in ("12", "tenho 2 empresas", "posso pagar 500 por mês", "conta de água de 80")),
        *(("", text, {}) for text in ("tem plano para 30 funcionários?", "meu irmão tem 30 funcionários")),
    ],
)
def test_a_number_is_the_plain_answer_or_stands_beside_its_fields_word(learn, asked, text, values):
    assert learn(text, asked=asked, business=OFFICE) == values


@pytest.mark.parametrize("text", ["agora são 3 funcionários", "quer dizer, 3. os outros são freelas", "na verdade 3"])
def test_a_corrected_number_replaces_the_old_one_and_is_no_pain(learn, text):
    assert learn(text, asked="main_pain", known={"staff": "10"}, business=OFFICE) == {"staff": "3"}


@pytest.mark.parametrize(
    "text", ["pensando bem, quero de carro", "que calor faz hoje aqui", "nossa, que jogo ontem", "oi, voltei"]
)
def test_a_second_thought_or_small_talk_is_no_pain(learn, text):
    assert learn(text, asked="main_pain", known={"goal": "moto"}) == {}


def test_a_name_may_be_signed_or_spelled_out(learn):
    assert learn("boa tarde, Everaldo aqui") == {"name": "Everaldo"}
    assert learn("é Mirella com dois L", asked="goal", known={"name": "Mirela"}) == {"name": "Mirella"}


@pytest.mark.parametrize(
    ("asked", "text", "is_other_business"),
    [
        ("goal", "perdi uma vaga de entregador por não ter", False),
        ("main_pain", "perco muito tempo com nota fiscal", False),
        ("", "oi, sou o Danilo e quero tirar habilitação de carro", False),
        ("goal", "quero mandar meu currículo", True),
        ("name", "desculpa, número errado", True),
    ],
)
def test_an_answer_is_other_business_only_when_it_says_so(read, asked, text, is_other_business):
    assert ("not_sales" in read(text, asked=asked).signals) == is_other_business
