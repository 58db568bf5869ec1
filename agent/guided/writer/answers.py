"""A lead's question: answered when sure, and otherwise met with a menu of the nearest topics and offers."""

from collections.abc import Sequence

from agent.acting.knowledge import LONGEST_QUERY
from agent.checking.figures import figures_in
from agent.guided.reader.spelling import plain
from agent.guided.subjects import Subject, naming_words, stems, subject_of
from agent.guided.words import cue
from agent.guided.writer import offers, topics
from agent.guided.writer.reply import MOST_OPTIONS, Reply
from agent.guided.writer.topics import Topic
from leads.offer_search import rank_offers
from leads.offers import OfferSpec
from leads.progress import Choice

SAME_QUESTION = 0.75  # the share of their words that two questions have in common
SURE = 0.6  # the re-ranker's probability
CLEAR_LEAD = 3  # times the next topic's
NEAR = 0.3  # the cosine, or the share of the question's terms, under which a passage is not worth offering


def answer(reply: Reply, question: str, *, may_list: bool = True) -> None:
    """`may_list` is false where the reply has something else to ask or to announce."""
    if cue("bot").search(plain(question[:LONGEST_QUERY]).replace("?", "").strip()):
        reply.add("" if reply.state.for_staff else reply.say("bot"))
        return
    subject, found = subject_of(question, reply.business), look_up(reply, question)
    if typed := _same_question(question, found, reply.business.language):
        reply.quote(typed.chunks, as_price=subject.asks_price)
    elif not (_from_offers(reply, question, subject, may_list) or _from_documents(reply, question, subject, found)):
        reply.unanswered.append(question)
        if may_list and not reply.menu and (choices := nearest(reply, question, subject, found)):
            reply.show_menu(reply.say("not_sure"), choices)
        elif reply.menu or not reply.unanswered[1:]:
            reply.add(reply.say("unknown_staff" if reply.state.for_staff else "unknown"))


def look_up(reply: Reply, text: str) -> list[Topic]:
    progress = reply.state.decision.progress
    # Only a question with next to no subject of its own leans on the last one.
    about = progress.subject or progress.topic if len(naming_words(plain(text[:LONGEST_QUERY]))) < 2 else ""
    chunks = reply.context.search(text[:LONGEST_QUERY], about, topics.DEPTH)
    return topics.topics_of(topics.quotable(chunks, reply.business))


def _same_question(question: str, found: Sequence[Topic], language: str) -> Topic | None:
    asked = stems(question[:LONGEST_QUERY], language)
    for topic in found:
        typed = stems(topic.chunks[0].question, language)
        if typed and len(asked & typed) >= SAME_QUESTION * len(asked | typed):
            return topic
    return None


def _from_offers(reply: Reply, question: str, subject: Subject, may_list: bool) -> bool:
    """Only when the question is about nothing else: "a impermeabilização do sofá" does not cost what the sofa does."""
    if subject.off_sale and not subject.named and not subject.rest:
        off_sale(reply, subject.off_sale[0], may_list=may_list)
        return True
    browses = subject.requests & {"catalogue", "cheapest"}
    in_hand = [reply.offer] if reply.offer and not browses else []
    meant = subject.meant("".join(offer.name for offer in in_hand)) or (in_hand if subject.requests else ())
    if not subject.named and len(meant) != 1:
        if is_for_a_menu := bool(may_list and reply.on_offer and not subject.rest and (browses or subject.asks_price)):
            offers.show(reply, question if meant else reply.state.ad, cheapest="cheapest" in subject.requests)
        return is_for_a_menu
    if not all(_covers(reply, offer, subject) for offer in meant[:MOST_OPTIONS]):
        return False
    for offer in meant[:MOST_OPTIONS]:
        if subject.requests & {"price", "terms"} and "details" not in subject.requests:
            reply.add(offers.price(reply, offer))
        else:
            offers.present(reply, offer)
    return True


def _covers(reply: Reply, offer: OfferSpec, subject: Subject) -> bool:
    """Whether the offer's own data has all that was asked."""
    ways, language = reply.prices(offer)[1:], reply.business.language
    if subject.requests & {"price", "terms"}:
        own = " ".join([offer.unit, *(way.note for way in ways)])
        return subject.rest <= stems(own, language) and (subject.asks_price or bool(ways))
    return subject.rest <= stems(offer.description, language) and bool(offer.description or not subject.requests)


def _from_documents(reply: Reply, question: str, subject: Subject, found: Sequence[Topic]) -> bool:
    if not is_sure(question, found, reply.business.language):
        return False
    chunks = found[0].chunks[:1]
    figures = figures_in(chunks[0].text, reply.business.language)
    if subject.asks_price and not chunks[0].question and not any(figure.could_be_money for figure in figures):
        return False
    reply.quote(chunks, as_price=subject.asks_price)
    return True


def is_sure(question: str, found: Sequence[Topic], language: str) -> bool:
    """Whether the first topic stands out, to the re-ranker and by its words or meaning."""
    if not found:
        return False
    first, others = found[0].chunks[0], [topic.chunks[0] for topic in found[1:]]
    if first.relevance is None:
        is_titled = stems(question[:LONGEST_QUERY], language) & stems(found[0].title, language)
        return bool(is_titled) and first.coverage >= 0.99 and all(other.coverage < 0.99 for other in others)
    leads = all(first.relevance >= CLEAR_LEAD * (other.relevance or 0) for other in others)
    agrees = all(first.coverage >= other.coverage for other in others)
    return first.relevance >= SURE and leads and agrees and first.coverage > 0


def nearest(reply: Reply, text: str, subject: Subject, found: Sequence[Topic]) -> list[Choice]:
    """The topics worth offering, and among them an offer that the words point to."""
    near = [
        t for t in found if max(t.chunks[0].similarity or 0, t.chunks[0].coverage, t.chunks[0].relevance or 0) >= NEAR
    ]
    meant = subject.named or subject.near or rank_offers(reply.on_offer, text[:LONGEST_QUERY])
    if not (subject.is_ours or subject.asks_price) and near[MOST_OPTIONS - 1 :]:
        meant = ()
    own = [Choice(kind="offer", text=offer.name, key=offer.name) for offer in meant[:MOST_OPTIONS]]
    return [*(topic.choice for topic in near[: MOST_OPTIONS - bool(own)]), *own][:MOST_OPTIONS]


def off_sale(reply: Reply, offer: OfferSpec, *, may_list: bool) -> None:
    reply.add(reply.say("off_sale", offer=offer.name))
    if may_list and reply.on_offer:
        offers.show(reply, f"{offer.name} {offer.description}")


def look_for(reply: Reply, wanted: str, *, may_list: bool) -> None:
    """Something that the lead is after, and that is not plainly one offer."""
    subject = subject_of(wanted, reply.business)
    if subject.off_sale and not subject.named:
        off_sale(reply, subject.off_sale[0], may_list=may_list)
    elif subject.near and not subject.rest and may_list:
        offers.show(reply, wanted)
    elif is_sure(wanted, found := look_up(reply, wanted), reply.business.language):
        reply.quote(found[0].chunks[:1])
    elif may_list and not reply.menu:
        worded = [topic for topic in found if topic.chunks[0].coverage >= NEAR]
        if choices := nearest(reply, wanted, subject, worded if reply.on_offer else found):
            reply.show_menu(reply.say("closest"), choices)
        elif reply.on_offer:
            reply.add(reply.say("not_found"))
            offers.show(reply)


def follow(reply: Reply, choice: Choice) -> None:
    """Give what the lead picked. An offer is in the reading too, and is presented as any that was named."""
    if choice.kind == "more" and reply.on_offer:
        start, _, words = choice.key.partition(" ")
        offers.show(reply, words, start=int(start))
    elif choice.kind == "topic":
        if chunks := topics.passages_of(choice, reply.state.progress.subject, reply.context):
            reply.quote(chunks)
        else:
            answer(reply, choice.text)
