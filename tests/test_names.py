import pytest

from pushluck.names import distinct_name, tidy_name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("\ufeff  Ann \r\n", "Ann"),
        ("Ann\n\tLee", "Ann Lee"),
        ("\x1b[2JAnn\x07", "[2JAnn"),
        ("\u202eAnn", "Ann"),
        ("<b>Ann</b>", "<b>Ann</b>"),
        ("Zoe\u0308 👩\u200d🔬", "Zoë 👩\u200d🔬"),
        ("x" + "\u0336" * 50, "x" + "\u0336" * 3),
        ("A" * 200, "A" * 20),
        ("\u3164\u200d", ""),
    ],
)
def test_a_name_is_tidied_into_short_plain_text(typed, shown):
    assert tidy_name(typed) == shown


def test_twins_are_told_apart_whatever_their_case_or_length():
    assert distinct_name("ann", ["Ann", "ANN 2"]) == "ann 3"
    assert distinct_name("A" * 20, ["A" * 20]) == "A" * 18 + " 2"
    assert distinct_name("Bo", ["Ann"]) == "Bo"
