"""What a price list's columns mean, by their names in Portuguese, English and Spanish."""

import re
from collections.abc import Sequence

from salesagent.text import fold

_NAME = r"nome|nombre|name|titulo|title"
_THING = (
    r"produtos?|productos?|products?|servicos?|servicios?|services?|planos?|plans?|planes|cursos?|courses?|ofertas?"
)
_VAGUE_THING = (
    r"offers?|pacotes?|paquetes?|packages?|procedimentos?|articulos?|mercadoria|modelo|model|item|itens|items"
    r"|imovel|inmueble|property|veiculo|vehiculo|vehicle|peca"
)
_CODE = r"cod|codigo|code|id|sku|ref|referencia|tipo|type|categoria|category|foto|imagem|image|n|no|numero|qtde?"
DESCRIPTION = r"descricao|descripcion|description|detalhes|detalles|details"
LINK = r"link|url|enlace"
_PRICE = r"precos?|precios?|prices?|valor|valores|vlr|mensalidade|mensualidad|investimento|importe"
_CASH = r"a vista|avista|pix|dinheiro|cash|contado|efectivo"
_SELLING = r"venda|venta|selling|retail|tabela|list|lista"
# Money that is not what the product sells for.
OTHER_MONEY = (
    r"custo|costo|pago|compra|purchase|frete|envio|shipping|delivery|entrega|montagem|instalacao|instalacion|installation"
    r"|taxa|tasa|fee|setup|adesao|matricula|multa|entrada|deposit|desconto|descuento|discount|economia|savings?"
    r"|adicional|extra|additional|antigo|anterior|old|margem|comissao|parcelas?|cuotas?|instal+ments?"
)


def words_of(text: str) -> str:
    """Folded words with single spaces, also where a name was written `unit_price` or `UnitPrice`."""
    return " ".join(re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text))))


def says(pattern: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", words_of(text)))


def is_price(name: str) -> bool:
    """Whether a column holds a price that the product sells for, under whatever condition."""
    return (says(f"{_PRICE}|{_CASH}", name) or name.strip() in ("R$", "$")) and not says(OTHER_MONEY, name)


def price_columns(header: Sequence[str]) -> list[int]:
    """The best candidates for the list price. More than one means that the sheet is ambiguous."""
    prices = [n for n, name in enumerate(header) if is_price(name)]
    listed = [n for n in prices if not says(_CASH, header[n])] or prices
    plain = [n for n in listed if re.fullmatch(f"(?:{_PRICE})(?: (?:r|brl|usd|eur))?", words_of(header[n]))]
    return plain or [n for n in listed if says(_SELLING, header[n])] or listed


def cash_column(header: Sequence[str]) -> int | None:
    listed = price_columns(header)
    return next((n for n, name in enumerate(header) if is_price(name) and says(_CASH, name) and n not in listed), None)


def name_columns(header: Sequence[str]) -> list[int]:
    """The columns that may name the product, the likeliest first. "Largura do produto" comes after "Descrição"."""
    free = [n for n, name in enumerate(header) if not says(f"{_CODE}|{_PRICE}|{LINK}|{OTHER_MONEY}", name)]
    things = [n for n in free if not says(DESCRIPTION, header[n])]
    ranked = [n for pattern in (_THING, _NAME, _VAGUE_THING) for n in things if says(pattern, header[n])]
    ranked += [n for n in free if n not in things]
    naming = f"(?:(?:{_THING}|{_NAME}|{_VAGUE_THING}|{DESCRIPTION}|d[aeo]|del|of) )+"
    return sorted(dict.fromkeys(ranked), key=lambda n: not re.fullmatch(naming, f"{words_of(header[n])} "))
