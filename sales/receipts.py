"""What code says of an order, in the lead's language: its summary, and the receipts that follow a yes."""

from dataclasses import dataclass
from decimal import Decimal

from leads.money import format_money
from sales.pricing import PlacedOrder, PricedOrder

WORDS = {
    "pt-BR": {
        "summary": "*Seu pedido*",
        "change": "*Seu pedido, no lugar do nº {old}*",
        "subtotal": "Subtotal: {amount}",
        "discount": "Desconto: -{amount}",
        "fee": "Entrega ({place}): {amount}",
        "free": "Entrega ({place}): grátis",
        "no_fee": "Entrega ({place}): a combinar com a equipe",
        "total": "*Total: {amount}*",
        "goods": "*Itens, sem a entrega: {amount}*",
        "pix": "Pagamento: Pix",
        "on_delivery": "Pagamento: na entrega",
        "other": "Pagamento: a combinar com a equipe",
        "confirm": "Posso confirmar o pedido?",
        "cancel": "Confirma o cancelamento do pedido nº {number}?",
        "placed": "*Pedido nº {number} registrado*",
        "replaced": "O pedido nº {old} foi cancelado.",
        "old_code": "Não pague o código Pix do pedido nº {old}.",
        "code": "Para pagar {amount}, copie o código abaixo e cole na opção Pix Copia e Cola do seu banco.",
        "held": "Ele fica reservado por {hours} horas.",
        "by_staff": "A equipe confirma os detalhes com você por aqui.",
        "paid": "Recebemos o pagamento do pedido nº {number}. Agradecemos a compra!",
        "not_found": "Ainda não localizamos o pagamento do pedido nº {number}. Pode conferir no seu banco?",
        "no_code": "Não consegui gerar o código Pix do pedido nº {number}. A equipe combina o pagamento com você.",
        "to_check": "Chegou um pagamento do pedido nº {number}. A equipe vai conferir e fala com você por aqui.",
        "test_code": "Este é um pedido de teste. Em um pedido real, o código Pix vem aqui.",
    },
    "en": {
        "summary": "*Your order*",
        "change": "*Your order, in place of no. {old}*",
        "subtotal": "Subtotal: {amount}",
        "discount": "Discount: -{amount}",
        "fee": "Delivery ({place}): {amount}",
        "free": "Delivery ({place}): free",
        "no_fee": "Delivery ({place}): to be arranged with the team",
        "total": "*Total: {amount}*",
        "goods": "*Items, without delivery: {amount}*",
        "pix": "Payment: Pix",
        "on_delivery": "Payment: on delivery",
        "other": "Payment: to be arranged with the team",
        "confirm": "Shall I place the order?",
        "cancel": "Shall I cancel order no. {number}?",
        "placed": "*Order no. {number} is placed*",
        "replaced": "Order no. {old} is cancelled.",
        "old_code": "Do not pay the Pix code of order no. {old}.",
        "code": "To pay {amount}, copy the code below and paste it under Pix in your bank's app.",
        "held": "It is held for {hours} hours.",
        "by_staff": "The team will confirm the details with you here.",
        "paid": "We have received the payment for order no. {number}. Thank you!",
        "not_found": "We have not found the payment for order no. {number} yet. Could you check with your bank?",
        "no_code": "I could not make the Pix code for order no. {number}. The team will arrange payment with you.",
        "to_check": "A payment for order no. {number} has arrived. The team will check it and write to you here.",
        "test_code": "This is a test order. For a real one, the Pix code comes here.",
    },
    "es": {
        "summary": "*Tu pedido*",
        "change": "*Tu pedido, en lugar del n.º {old}*",
        "subtotal": "Subtotal: {amount}",
        "discount": "Descuento: -{amount}",
        "fee": "Entrega ({place}): {amount}",
        "free": "Entrega ({place}): gratis",
        "no_fee": "Entrega ({place}): a convenir con el equipo",
        "total": "*Total: {amount}*",
        "goods": "*Artículos, sin la entrega: {amount}*",
        "pix": "Pago: Pix",
        "on_delivery": "Pago: contra entrega",
        "other": "Pago: a convenir con el equipo",
        "confirm": "¿Confirmo el pedido?",
        "cancel": "¿Cancelo el pedido n.º {number}?",
        "placed": "*Pedido n.º {number} registrado*",
        "replaced": "El pedido n.º {old} quedó cancelado.",
        "old_code": "No pagues el código Pix del pedido n.º {old}.",
        "code": "Para pagar {amount}, copia el código de abajo y pégalo en la opción Pix de tu banco.",
        "held": "Queda reservado por {hours} horas.",
        "by_staff": "El equipo confirma los detalles contigo por aquí.",
        "paid": "Recibimos el pago del pedido n.º {number}. ¡Gracias por tu compra!",
        "not_found": "Todavía no encontramos el pago del pedido n.º {number}. ¿Puedes revisarlo en tu banco?",
        "no_code": "No pude generar el código Pix del pedido n.º {number}. El equipo acuerda el pago contigo.",
        "to_check": "Llegó un pago del pedido n.º {number}. El equipo lo revisará y te escribirá por aquí.",
        "test_code": "Este es un pedido de prueba. En uno real, el código Pix llega aquí.",
    },
}


@dataclass(frozen=True)
class Wording:
    language: str
    currency: str

    def money(self, amount: Decimal) -> str:
        return format_money(amount, self.currency, self.language)

    def say(self, key: str, amount: Decimal | None = None, **slots: object) -> str:
        return WORDS[self.language][key].format(amount="" if amount is None else self.money(amount), **slots)

    def summary(self, priced: PricedOrder) -> str:
        """Of a complete order, for the lead to say yes to."""
        title = self.say("change" if priced.replaces else "summary", old=priced.replaces)
        return f"{title}\n{self.body(priced)}\n\n{self.say('confirm')}"

    def cancelling(self, order: PlacedOrder) -> str:
        return f"{self.body(order.priced)}\n\n{self.say('cancel', number=order.number)}"

    def body(self, priced: PricedOrder) -> str:
        lines = [
            f"{line.quantity} × {line.name}: {self.money(line.list_price * line.quantity)}" for line in priced.lines
        ]
        if priced.discount:
            lines += [self.say("subtotal", priced.subtotal), self.say("discount", priced.discount)]
        if priced.needs_place or priced.problems:
            lines.append(self.say("goods", priced.subtotal - priced.discount))
        elif priced.fee is None:
            lines += [self.say("no_fee", place=priced.place), self.say("goods", priced.subtotal - priced.discount)]
        else:
            lines += [self.say("fee" if priced.fee else "free", priced.fee, place=priced.place)] * bool(priced.place)
            lines.append(self.say("total", priced.total))
        return "\n".join([*lines, *([self.say(priced.pay)] if priced.pay else [])])

    def placed(self, order: PlacedOrder, *, hours: int | None, by_staff: bool) -> str:
        """`hours` is how long its stock is held."""
        held = self.say("held", hours=hours) if hours and not by_staff else ""
        parts = [self.say("placed", number=order.number), self.body(order.priced), held]
        return "\n".join(filter(None, [*parts, self.say("by_staff") if by_staff else ""]))

    def cancelled(self, order: PlacedOrder) -> str:
        keys = ("replaced", "old_code") if order.has_code else ("replaced",)
        return " ".join(self.say(key, old=order.number) for key in keys)
