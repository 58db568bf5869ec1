"""Which columns are for staff only, until a manager says otherwise."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from knowledge.price_columns import DESCRIPTION, LINK, is_price, says, words_of

UNNAMED = re.compile(r"#\d+")  # what a column with no heading is called, by its position

# Each is looked for among the words of a column's name.
_CONFIDENTIAL = (
    r"margem|margens|margen|margin|markup|lucro|profit|comissao|comissoes|comision|commission|repasse|cmv"
    r"|fornecedor(?:es)?|forn|proveedor(?:es)?|suppliers?|vendor|confidencial|privad[oa]|private|senha|internal"
    r"|(?:obs\w*|notas?|uso|descricao|descripcion|comentarios?|informac\w+|anotac\w+) intern[oa]s?"
    r"|(?:preco|valor|precio|vlr?|ultima|data) (?:d[ae] )?(?:custo|costo|compra|pago|pagado)"
    r"|^(?:compra|pago)$|paguei|pagamos"
    r"|(?:cost|purchase) price|cost per item|(?:desconto|desc) max\w*|(?:preco|valor) min\w*"
)
_SECRET = r"senhas?|contrasenas?|passwords?|login|nao (?:divulgar|contar)|no divulgar|do not (?:share|tell)"
_STAFF_FILE = r"intern[oa]s?|internal|confidencial|privad[oa]s?|private|custos?|fornecedores|anotac\w+|notes|clientes"
_COST = r"custos?|costos?|costs?"
_PEOPLE = (
    r"proprietari[oa]s?|propietari[oa]|don[oa]|dueno|owner|landlord|inquilin[oa]|locador|locatari[oa]|tenant|morador"
    r"|corretora?|captador|vendedora?|seller|agent|broker|representante|responsavel|responsable|clientes?|customer"
    r"|pacientes?|patient|alun[oa]|alumn[oa]|student|tutora?|funcionari[oa]|cpf|cnpj|rg"
)
_CONTACTS = r"contatos?|contactos?|contact|telefones?|telefonos?|tel|fone|phone|celular|whats|whatsapp|zap|e ?mail"
_NOTES = r"obs|observac\w+|anotac\w+|notas?|notes?|comentarios?|comments?|remarks?"
_WHEREABOUTS = r"endereco|address|direccion|chaves?|prateleira|corredor|shelf"
BOOKKEEPING = (
    r"ncm|cest|cfop|cst|ipi|icms|fci|tributos|tax|taxable|gtin|ean|barcode|barras|seo|meta|google|mpn|download"
    r"|(?:estoque|stock) (?:min|max)\w*|low stock|inventory (?:tracker|policy)|fulfillment|requires shipping|grams"
    r"|weight unit|gift card|featured|visibility|visible|global|backorders|individually|reviews|shipping class"
    r"|upsells|cross|grouped|button|position|alt text|date sale|linked to|included|integracao|clonar|volumes"
    r"|produto variacao|tipo producao|tipo do item|lista de servicos|unidade de medida|produto fisico"
)
MEASURE = r"peso|weight|altura|height|largura|width|comprimento|length|profundidade"
_FOR_LEADS = (
    r"frete|envio|shipping|entrega|montagem|instalac\w+|taxa|fee|matricula|adesao|entrada|sinal|parcelas?|cuotas?|\d+x"
    r"|cartao|credito|debito|boleto|mensal|anual|aluguel|condominio|iptu|expensas|area|m2|volume|litros?|kg|cm|ml"
    r"|estoque|stock|saldo|qtde?|quantidade|[pmg]|gg|pequen[oa]|medi[oa]|grande"
)
_COUNTED = r"cod\w*|id|sku|ref\w*|cep|ano|year|km|quilometragem|mileage|potencia|watts|mah|btus?|rpm|teor|abv|cacau"
_MONEY = re.compile(r"[A-Z]{0,2}[$€£] ?\d[\d.,]*|\d[\d.,]*[.,]\d\d|\d{5,7}|\d{2,3}(?:[.,]\d{3})+|\d[\d.,]* ?%")
_FOR_STAFF = re.compile(r"\b(?:intern[oa]|internal) ?:", re.IGNORECASE)
_CONTACT = re.compile(
    r"\w@[\w-]+\.\w|\(\d\d\) ?\d{4,5}[- ]?\d{4}|\b\d\d 9 ?\d{4}[- ]?\d{4}\b|\b9\d{4}-\d{4}\b|\+\d{11}"
)


def heading_key(name: str) -> str:
    """What a manager's choice for a column is remembered by."""
    return (name if UNNAMED.fullmatch(name) else words_of(name) or name)[:200]


def is_private_beside_a_price(name: str) -> bool:
    if says(_CONFIDENTIAL, name):
        return True
    return says(f"{_COST}|{_PEOPLE}|{_CONTACTS}|{_NOTES}|{_WHEREABOUTS}", name) and not says(LINK, name)


def holds_unexplained_money(name: str, values: Collection[str]) -> bool:
    """In a working file, amounts under a heading that explains nothing are likelier a cost than a fact for leads."""
    if not name or is_price(name) or says(f"{_FOR_LEADS}|{MEASURE}|{_COUNTED}|venda|venta|promo\\w*", name):
        return False
    return 2 * sum(map(bool, map(_MONEY.fullmatch, values))) > len(values)


def holds_contacts(values: Collection[str]) -> bool:
    return any(map(_CONTACT.search, values))


def confidential_lines(text: str) -> Iterator[str]:
    """Those that give a password or a figure for a margin or the like, or that say they are not to be told."""
    for line in text.splitlines():
        if _FOR_STAFF.search(line) or (re.search(r"\d", line) and says(f"{_CONFIDENTIAL}|{_SECRET}", line)):
            yield line


def says_it_is_for_staff(file_name: str) -> bool:
    return says(_STAFF_FILE, file_name)


def holds_confidential(values: Collection[str]) -> bool:
    return any(confidential_lines("\n".join(values)))


def private_among(columns: Mapping[str, Sequence[str]], *, is_sheet: bool) -> set[str]:
    """Of a document's table, given its values by column.

    A sheet is a working file. A table in a brochure was written for leads, so it keeps its notes and phones unless
    another of its columns shows it to be a working file too.
    """
    is_priced = any(is_price(name) or words_of(name) in ("venda", "venta") for name in columns)
    private = {name for name in columns if says(_CONFIDENTIAL, name)}
    # With no price or stock beside it, "Custo" is what a lead pays.
    if is_priced or private or any(says("estoque|stock|saldo", name) for name in columns):
        bare = rf"(?:{_COST})(?: (?:unit\w*|medio|total|r|brl|usd))*"
        private |= {name for name in columns if re.fullmatch(bare, words_of(name))}
    if not (is_sheet or private):
        return private
    told = (name for name in columns if not says(DESCRIPTION + "|body|resposta|respuesta|answer", name))
    private |= {name for name in told if holds_confidential(columns[name])}
    contacts = {name for name, values in columns.items() if name and (says(_CONTACTS, name) or holds_contacts(values))}
    if people := contacts | {name for name in columns if says(_PEOPLE, name) and not is_price(name)}:
        private |= people | {name for name in columns if not is_priced and says("nome|nombre|name|sobrenome", name)}
    if is_priced or private:
        private |= {
            name for name in columns if is_private_beside_a_price(name) and (is_priced or not says(_COST, name))
        }
        private |= {name for name, values in columns.items() if holds_unexplained_money(name, values)}
        private |= {name for name in columns if says(f"{BOOKKEEPING}|handle|slug|image src", name)}
    return private | {name for name in columns if says(_NOTES, name) or UNNAMED.fullmatch(name)}
