from datetime import UTC, datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from memory.compaction import compact, shorten
from memory.context import Line
from memory.digest import digest

NOW = datetime(2026, 3, 12, tzinfo=UTC)
seeded = settings(derandomize=True, max_examples=60, deadline=None)


def test_a_repeated_sentence_stays_in_the_latest_reply_and_other_people_are_left_alone():
    pitch = "O plano custa R$ 2.149,20 no Pix e inclui todo o material do curso."
    lines = [
        Line("agent", f"Oi, Ana! 😊\n{pitch} Quer começar?", NOW),
        Line("lead", f"{pitch} 😮\n{pitch}", NOW),
        Line("agent", f"{pitch}\n{pitch} Veja https://example.com/a?b=1", NOW),
    ]
    assert [line.text for line in compact(lines)] == [
        "Oi, Ana! Quer começar?",
        lines[1].text,
        f"{pitch} Veja https://example.com/a?b=1",
    ]


def test_an_emoji_that_ends_a_sentence_leaves_a_full_stop():
    said = "Sou a Lili, do buffet 🎉 Anotei a festa 🎈 para sábado, com bolo, doces, salgados e dois monitores."
    [line] = compact([Line("agent", said, NOW)])
    assert line.text.startswith("Sou a Lili, do buffet. Anotei a festa para sábado")


@seeded
@given(st.text("ab1 ", max_size=60), st.integers(1, 40))
def test_shortening_respects_the_limit_and_splits_no_word(text, limit):
    short = shorten(text, limit)
    kept = short.removesuffix("…").split()
    assert len(short) <= limit
    assert kept == text.split()[: len(kept)]


@seeded
@given(st.lists(st.tuples(st.integers(1, 4), st.text("abc", min_size=1, max_size=20))), st.integers(20, 80))
def test_a_digest_fits_says_nothing_twice_and_has_the_weightiest_point(points, limit):
    text = digest([*points, (5, "decisive")], limit)
    assert len(text) <= limit
    assert len(set(text.split("; "))) == len(text.split("; "))
    assert text.endswith("decisive")


def test_a_list_and_a_title_stay_whole_when_parts_of_them_are_said_again():
    older = "A Dra. Helena atende quinta.\n1. quinta, às 15:00 (Dr. Rui)\n2. quinta, às 17:00 (Dra. Helena)"
    newer = "A Dra. Lia também atende, em outros horários:\n1. quinta, às 15:00 (Dr. Rui)\n2. sexta, às 9:00 (Dra. Lia)"
    lines = compact([Line("agent", older, NOW), Line("agent", newer, NOW)])
    assert [line.text for line in lines] == [" ".join(older.split()), " ".join(newer.split())]
