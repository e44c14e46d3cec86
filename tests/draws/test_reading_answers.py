"""The ways that students write an answer. The question is at least 2 red of 3 from 5 red and 3 blue, which is 5/7."""

from fractions import Fraction

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from calculator.core.answers import arithmetic
from calculator.core.answers.attempts import Attempt
from calculator.core.chance import Chance
from calculator.draws.chance.checking import check_draw
from calculator.draws.engine.drawing import Draw, Mode, Wanted, solve
from calculator.draws.wording import Wording
from calculator.web import numbers
from calculator.web.fields import tidy

MARBLES = solve(Draw(8, 5, 3), Wanted(Mode.AT_LEAST, 2))
AN_ACE = solve(Draw(52, 4, 5), Wanted(Mode.AT_LEAST, 1))
TWO_HEARTS = solve(Draw(52, 13, 2), Wanted(Mode.EXACTLY, 2))


def feedback(typed, solution=MARBLES):
    return check_draw(Attempt.read(tidy(typed)), solution, Wording())


@pytest.mark.sampled
@pytest.mark.parametrize(
    "typed",
    [
        *(
            "5/7",
            "5 : 7",
            "40",
            "40 ways",
            "40 cara",
            "40 out of 56",
            "5 in 7",
            "5 dari 7",
            "5 per 7",
            "5 chances in 7",
        ),
        *("P = 5/7", "p=5/7", "P(X ≥ 2) = 5/7", "P(X>=2)=5/7", "P(2 merah atau lebih) = 5/7", "P(A): 5/7", "= 5/7"),
        *("P(A) = n(A)/n(S) = 40/56 = 5/7", "P(X≥2) = P(X=2) + P(X=3) = 30/56 + 10/56", "Answer: 5/7", "5/7.", "5/7 ="),
        *("the probability is 5/7", "Jadi, peluangnya adalah 5/7", "peluang = 0,71", "about 71%", "sekitar 71 persen"),
        *("0.714...", "0,7142…", "71.42...%", "71.4", "71,43", "71,429", "71", "5/7 × 100 = 71.4%", "5/7 x 100%"),
        *("5/7 (71.4%)", "5/7 (≈ 0.71)", "5/7 or 71.4%", "5/7 ≈ 0.7", "71.43% about 1 in 1.4", "40/56 -> 5/7"),
        *("1 - 0.2857 = 0.7143", "1 – 0,29", "0.5357+0.1786", "53.6% + 17.9%", "100% − 28,571%", "3*0.179 + 0.179"),
        *("[5C2*3C1+5C3]/8C3", "{5C2 3C1 + 5C3}/8C3", "(5C2.3C1 + 5C3)/8C3", "((⁵C₂)(³C₁) + ⁵C₃)/⁸C₃", "1 - 2/7"),
        *("(C₂⁵ × C₁³ + C₃⁵) : C₃⁸", "(nCr(5,2)*3 + 10)/COMBIN(8;3)", "40/(8!/3!5!)", "3 . 5/28 + 5/28", "½ + 3/14"),
        *("2.5 to 1 in favour", "5 to 2 in favor", "5:2 on", "2 to 5 against", "2,5 berhasil : 1 gagal", "1 in 1.4"),
        *("7.14 × 10⁻¹", "7.14*10^(-1)", "5 × 7⁻¹", "7,14E-1"),
    ],
)
def test_right_answers(typed):
    assert feedback(typed).verdict.correct


@pytest.mark.parametrize(
    "typed",
    [
        *("5/7 = 0.8", "1/2 = 5/7", "5/7 = 0.715", "5/7 or 2/7", "5/7 (28.6%)", "P = 4/7", "0.7", "0.7...", "0.7142"),
        *("0.713...", "72", "71.5", "7.14", "0.714%", "4 out of 7", "41 out of 56", "7 out of 5", "71 out of 100"),
        *("2.5 to 1", "2.5 to 1 against", "2,5 gagal : 1 berhasil", "5 to 7", "2.4 to 1 in favour", "half", "always"),
        *("0.54+0.19", "1 - 0.3", "50.0 - 49.2", "1 - 0.2867", "5C2*3C1/8C3", "5/7 (5/7)", "40.4", "4,001/5,601"),
    ],
)
def test_wrong_answers_are_never_right(typed):
    assert not feedback(typed).verdict.correct


@pytest.mark.parametrize(
    "typed", ["not 5/7", "> 5/7", "5/7 = P(A)", "P(A)", "=", "5//8 = 5/7", "1 - 2 out of 7", "less = 5/7"]
)
def test_what_is_not_understood_is_not_judged(typed):
    with pytest.raises(arithmetic.NotAFormulaError):
        Attempt.read(typed)


@pytest.mark.parametrize(
    ("solution", "typed", "slip"),
    [
        (MARBLES, "68.36", "with-replacement"),
        (MARBLES, "P = 2 out of 7", "complement"),
        (MARBLES, "2.5 to 1 against", "complement"),
        (MARBLES, "5C2*3C1/8C3 = 0.54", "exactly-for-at-least"),
        (AN_ACE, "1 - 0.92^5", "with-replacement"),
        (AN_ACE, "1 - 48*47*46*45*44/52^5", "deck-not-reduced"),
        (TWO_HEARTS, "0.25*0.25", "with-replacement"),
        (TWO_HEARTS, "13/52 × 12/52", "deck-not-reduced"),
        (TWO_HEARTS, "13/52 × 13/51 = 0.0637", "targets-not-reduced"),
    ],
)
def test_slips_are_seen_in_any_spelling(solution, typed, slip):
    assert feedback(typed, solution).json()["slip"] == slip


@pytest.mark.parametrize(
    ("solution", "typed", "words"),
    [
        (MARBLES, "71.4", "read as a percentage"),
        (MARBLES, "5/7 = 0.8", "not all equal"),
        (AN_ACE, "0.3411", "It is close"),
        # With replacement it is 0.32982, so this is that slip cut short.
        (AN_ACE, "0.329", "none of the usual slips"),
        (solve(Draw(52, 4, 2), Wanted(Mode.EXACTLY, 2)), "0.45", "add the % sign"),
        (solve(Draw(10, 3, 2), Wanted(Mode.EXACTLY, 0)), "46.7", "read as a percentage"),
        (solve(Draw(25, 10, 2), Wanted(Mode.EXACTLY, 0)), "35", "add the % sign"),
    ],
)
def test_the_advice_fits_the_answer(solution, typed, words):
    assert words in feedback(typed, solution).text


@pytest.mark.slow
@given(st.integers(0, 10**6) | st.integers(0, 3), st.integers(0, 10**6) | st.integers(0, 3), st.integers(0, 30))
def test_every_figure_that_a_page_prints_reads_back(wins, losses, zeros):
    lopsided = Chance(wins, wins + losses * 10**zeros or 1)
    for chance in (lopsided, lopsided.opposite):
        for language in ("en", "id"):
            with translation.override(language):
                printed = [write(chance) for write in (numbers.headline, numbers.decimal, numbers.odds, numbers.one_in)]
                printed.append(numbers.about_one_in(chance))
            for text in printed:
                assert Attempt.read(tidy(text)).matches(chance.fraction, []), text


PIECES = [*"0129+-*/^!%()[],.:= e⁻²₂…", "C(", "P(", "1 in ", " to ", "all but ", "c", "000", "0.00", " against"]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join))
def test_any_text_is_read_or_refused(text):
    try:
        outcome = Attempt.read(text).matches(Fraction(1, 3), [3])
    except (arithmetic.NotAFormulaError, arithmetic.TooLargeError, ZeroDivisionError):
        outcome = False
    assert isinstance(outcome, bool)


@pytest.mark.parametrize("typed", ["71 3/7%", "71 3/7 persen"])
def test_a_mixed_number_is_a_sum(typed):
    assert feedback(typed).verdict.correct


@pytest.mark.parametrize(("typed", "value"), [("1½", Fraction(3, 2)), ("33⅓%", Fraction(1, 3)), ("2 * 1 1/4", 2.5)])
def test_a_mixed_number_is_not_a_product(typed, value):
    assert arithmetic.evaluate(tidy(typed)).value == value


def test_a_count_is_not_said_to_be_the_chance():
    assert feedback("40").in_full.startswith("Right count. That is the number of favourable outcomes")
    assert feedback("n(A) = 40 -> 5/7").heading == "Right"
    assert feedback("0", solve(Draw(8, 1, 3), Wanted(Mode.EXACTLY, 2))).heading == "Right"


@pytest.mark.parametrize(("deck", "targets", "typed"), [(16, 4, "16/4"), (4, 1, "4/4")])
def test_a_fraction_is_not_taken_for_a_count(deck, targets, typed):
    assert not feedback(typed, solve(Draw(deck, targets, 1), Wanted(Mode.EXACTLY, 1))).verdict.correct
