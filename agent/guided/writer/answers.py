"""A lead's question: answered when sure, and otherwise met with a menu of the nearest topics and offers."""

from collections.abc import Sequence
from math import log

from agent.acting.knowledge import LONGEST_QUERY
from agent.checking.figures import figures_in
from agent.guided.reader.spelling import plain
from agent.guided.subjects import Subject, naming_words, stems, subject_of
from agent.guided.words import cue
from agent.guided.writer import offers, topics
from agent.guided.writer.reply import MOST_OPTIONS, Reply
from agent.guided.writer.topics import Topic
from knowledge.chunk import Chunk
from leads.offer_search import rank_offers
from leads.offers import OfferSpec
from leads.progress import Choice

SAME_QUESTION = 0.75  # the share of their words that two questions have in common
LIKELY = 0.05  # the re-ranker's probability, which runs low for colloquial questions
CLEAR_LEAD = 3  # times the next topic's
SOME_WORDS, MOST_WORDS = 0.3, 0.7  # shares of the question's terms
NEAR = 0.3  # the cosine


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
    """Only a question with no subject of its own leans on the last one."""
    progress, text = reply.state.decision.progress, text[:LONGEST_QUERY]
    about = "" if naming_words(plain(text)) else progress.subject or progress.topic
    chunks = topics.quotable(reply.context.search(text, about, topics.DEPTH), reply.business)
    return topics.topics_of(chunks if about else sorted(chunks, key=_weight, reverse=True))


def _weight(chunk: Chunk) -> float:
    """Words, meaning and the re-ranker together rank better than any one of them."""
    return chunk.coverage + (chunk.similarity or 0) + log((chunk.relevance or 0) + 1e-4) / 8


def _same_question(question: str, found: Sequence[Topic], language: str) -> Topic | None:
    asked = stems(question[:LONGEST_QUERY], language)
    for topic in found:
        typed = stems(topic.chunks[0].question, language)
        if typed and len(asked & typed) >= SAME_QUESTION * len(asked | typed):
            return topic
    return None


def _from_offers(reply: Reply, question: str, subject: Subject, may_list: bool) -> bool:
    """Only when the question is about nothing else: "a impermeabilização do sofá" does not cost what the sofa does."""
    if not subject.rest and _off_sale(reply, subject, may_list):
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
        own = " ".join([offer.unit, *(way.note for way in ways), *(variant.label for variant in offer.variants)])
        return subject.rest <= stems(own, language) and (subject.asks_price or bool(ways))
    options = (value for variant in offer.variants for value in variant.attributes.values())
    about = " ".join([offer.description, *offer.attributes, *offer.attributes.values(), *options])
    return subject.rest <= stems(about, language) and bool(offer.description or not subject.requests)


def _from_documents(reply: Reply, text: str, subject: Subject, found: Sequence[Topic]) -> bool:
    """Quote the only item that has all the words, or a topic that stands out by its words and to the re-ranker."""
    if not found:
        return False
    first, *others = best = [topic.chunks[0] for topic in found]
    items = [c for c in best if subject.rest and subject.rest <= topics.item_words(c, reply.business.language)]
    asks_more = subject.is_ours or subject.requests - {"price"} or cue("circumstance").search(plain(text))
    if len(items) == 1 and not asks_more:
        reply.quote(items)
        return True
    lead = first.coverage - max((other.coverage for other in others), default=0)
    if first.relevance is None:
        is_sure = first.coverage >= MOST_WORDS and lead >= SOME_WORDS
    else:
        is_sure = first.relevance >= max(LIKELY, *(CLEAR_LEAD * (other.relevance or 0) for other in others), 0)
        is_sure &= lead >= 0 and first.coverage >= (MOST_WORDS if subject.asks_price else SOME_WORDS)
    if subject.asks_price and not first.question:
        is_sure &= any(figure.could_be_money for figure in figures_in(first.text, reply.business.language))
    if is_sure:
        reply.quote([first], as_price=subject.asks_price)
    return is_sure


def nearest(reply: Reply, text: str, subject: Subject, found: Sequence[Topic]) -> list[Choice]:
    """The topics worth offering, and among them an offer that the words point to."""
    best = [(topic.choice, topic.chunks[0]) for topic in found]
    near = [each for each, c in best if c.coverage or (c.similarity or 0) >= NEAR or (c.relevance or 0) >= LIKELY / 10]
    meant = subject.named or subject.near or rank_offers(reply.on_offer, text[:LONGEST_QUERY])
    if not (subject.is_ours or subject.asks_price) and near[MOST_OPTIONS - 1 :]:
        meant = ()
    own = [Choice(kind="offer", text=offer.name, key=offer.name) for offer in meant[:MOST_OPTIONS]]
    return [*near[: MOST_OPTIONS - bool(own)], *own][:MOST_OPTIONS]


def _off_sale(reply: Reply, subject: Subject, may_list: bool) -> bool:
    if not subject.off_sale or subject.named:
        return False
    offer = subject.off_sale[0]
    reply.add(reply.say("off_sale", offer=offer.name))
    if may_list and reply.on_offer:
        offers.show(reply, f"{offer.name} {offer.description}")
    return True


def look_for(reply: Reply, text: str, *, is_wanted: bool) -> None:
    """A thing that the lead is after and that is not plainly one offer, or a remark that may be about anything."""
    subject = subject_of(text, reply.business)
    is_offer = ((subject.named or subject.near) and not subject.rest) or cue("another").search(plain(text))
    if is_wanted and is_offer and reply.on_offer:  # one that is named in full here was turned down
        offers.show(reply, "" if subject.named else text, cheapest="cheapest" in subject.requests)
    elif not (is_wanted and _off_sale(reply, subject, may_list=True)):
        found = look_up(reply, text)
        if is_wanted and _from_documents(reply, text, subject, found):
            return
        if reply.on_offer or not is_wanted:
            found = [topic for topic in found if topic.chunks[0].coverage >= SOME_WORDS]
        if (found or subject.is_ours or is_wanted) and (choices := nearest(reply, text, subject, found)):
            reply.show_menu(reply.say("closest"), choices)
        elif is_wanted and reply.on_offer:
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
