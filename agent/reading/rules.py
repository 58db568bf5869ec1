"""The hand-over rules that a reading can name: the built-in ones, and the business's own."""

from agent.prompts.layout import quoted
from leads.playbook import HandOverRule, PlaybookSpec
from leads.vocabulary import HandoffReason

_BUILT_IN = {
    HandoffReason.HARM: "a person or an animal is being hurt or is in danger now, such as bad pain, bleeding or a "
    "reaction after a treatment or a product. Not a question about whether something hurts or is safe, nor the "
    "everyday trouble that they came to us to solve",
    HandoffReason.COMPLAINT: "they complain about something that we did, sold or failed to do. Not about our prices, "
    "nor about another business",
    HandoffReason.PAYMENT_CLAIMED: "they say that they have paid us, or send a receipt. Not a question about how to "
    "pay, nor saying that they will",
    HandoffReason.SELLER_TERMS: "they want to go ahead on, or to change, a special price or promise that staff gave in "
    "this chat",
    HandoffReason.TO_ARRANGE: "they ask us to arrange something that we do provide but that is no purchase, such as a "
    "free trial or a document, and the business information gives no way to get it without staff",
}


def rules_by_id(playbook: PlaybookSpec) -> dict[str, HandOverRule | HandoffReason]:
    own = {f"R{number}": rule for number, rule in enumerate(playbook.hand_over, 1)}
    return {**own, **{reason.value: reason for reason in _BUILT_IN}}


def rule_lines(playbook: PlaybookSpec) -> list[str]:
    lines = [
        f"{id_}: {quoted(rule.when) if isinstance(rule, HandOverRule) else _BUILT_IN[rule]}"
        for id_, rule in rules_by_id(playbook).items()
    ]
    return (
        [*lines, "Where a rule of the business (R) and another both fit, give the business's."]
        if playbook.hand_over
        else lines
    )
