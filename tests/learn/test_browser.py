import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browsing import LATENCY, PHONE


def test_an_answer_is_wrong_and_then_right(visit):
    page = visit("/hands/two-pair/")
    page.get_by_text("Check my answer").click()
    page.get_by_label("Your answer").fill("13*12*6*6*44")
    expect(page.locator(".feedback")).to_contain_text("2 times too large")
    page.get_by_label("Your answer").fill("C(13,2)*6*6*44")
    expect(page.get_by_role("status")).to_contain_text("Right count.")


def test_the_question_is_dealt_and_dealt_again(visit):
    page = visit("/")
    page.get_by_text("Repeat it many times").click()
    page.fill("#trials", "1000")
    page.get_by_role("link", name="Deal again").click()
    expect(page).to_have_url(re.compile("&trials=1000&seed=2$"))


def test_a_practice_problem_is_unreadable_then_wrong_and_then_right(visit):
    address = "/practice/?topic=at-least&level=1&seed=1"
    page = visit(address, latency=LATENCY)
    right = page.request.get(f"{address}&format=json").json()["probability"]["fraction"]
    page.get_by_text("Give me a hint").click()
    page.get_by_label("Your answer").fill("1 - (")
    expect(page.locator("#attempt-error")).not_to_be_empty()
    expect(page.get_by_text("Is the opposite quicker")).to_be_visible()
    page.get_by_label("Your answer").fill(f"1 - {right}")
    expect(page.locator(".feedback")).to_contain_text("that it does not happen")
    expect(page.get_by_text("Is the opposite quicker")).to_be_visible()
    page.get_by_label("Your answer").fill(right)
    expect(page.locator(".feedback h2")).to_have_text("Right")
    expect(page).to_have_url(address)
    page.select_option("#topic", "poker")
    expect(page.locator("#problem")).to_contain_text("You are dealt five cards")
    expect(page.get_by_label("Your answer")).to_have_value("")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_lessons_problems_are_checked_on_the_spot(visit, scripts):
    page = visit("/learn/addition-rule/", PHONE, latency=LATENCY, java_script_enabled=scripts)
    for number, typed, verdict in [(1, "8/52", "Right"), (2, "30/52", "Not quite"), (3, "1/(", "")]:
        page.get_by_label(f"Your answer {number}").fill(typed)
        page.keyboard.press("Enter")
        shown = page.locator(f"#problem-{number}-verdict p")
        expect(shown).to_contain_text(verdict)
        expect(shown).to_be_in_viewport()
    expect(page.get_by_label("Your answer 3")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#problem-1-verdict")).to_contain_text("Right")


def test_a_lessons_verdict_goes_with_its_answer_and_a_lost_connection_is_said(visit):
    page = visit("/learn/counting/")
    box, verdict = page.get_by_label("Your answer 1"), page.locator("#problem-1-verdict")
    box.fill("120")
    box.press("Enter")
    expect(verdict).to_contain_text("Right")
    box.fill("12")
    expect(verdict).to_be_empty()
    page.context.set_offline(True)
    box.press("Enter")
    expect(verdict).to_contain_text("The connection may be lost")


def test_a_teacher_prints_a_sheet_and_passes_on_the_pupils_link(visit):
    page = visit("/practice/worksheet/", latency=LATENCY)
    page.select_option("#topic", "bayes")
    expect(page.locator(".question-sheet h2")).to_contain_text("Bayes")
    first_sheet = page.locator(".question-sheet ol").inner_text()
    page.get_by_role("link", name="Another sheet").click()
    expect(page.locator(".question-sheet ol")).not_to_have_text(first_sheet, use_inner_text=True)
    page.wait_for_load_state()

    page.evaluate("() => { window.print = () => (document.title = 'printed') }")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("printed")

    page.get_by_role("button", name="Copy the pupils’ link").click()
    expect(page.locator("#copy-link")).to_have_text("Link copied")
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(page).to_have_url(re.compile("topic=bayes.*key=no"))
    expect(page.locator(".problems li")).to_have_count(10)
    expect(page.locator("#question")).to_be_hidden()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(("key", "pages"), [("yes", 3), ("no", 2)])
def test_a_worksheet_of_the_longest_problems_fits_its_pages(visit, paper, key, pages):
    page = visit(f"/id/practice/worksheet/?topic=independent&level=3&key={key}")
    texts = [sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf(format=paper))).pages]
    assert [text.count("Berapakah") for text in texts] == [5, 5, 0][:pages]
    assert ["Kunci" in text for text in texts] == [False, False, True][:pages]
