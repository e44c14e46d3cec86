from playwright.sync_api import expect


def test_an_answer_is_wrong_and_then_right(visit):
    page = visit("/hands/two-pair/")
    page.get_by_text("Check my answer").click()
    page.get_by_label("Your answer").fill("13*12*6*6*44")
    expect(page.locator(".feedback")).to_contain_text("2 times too large")
    page.get_by_label("Your answer").fill("C(13,2)*6*6*44")
    expect(page.get_by_role("status")).to_contain_text("Right. That agrees with the exact answer")


def test_the_question_is_dealt_and_dealt_again(visit):
    page = visit("/")
    page.get_by_text("Repeat it many times").click()
    page.fill("#trials", "1000")
    page.get_by_role("link", name="Deal again").click()
    expect(page).to_have_url("/?deck=52&targets=4&draws=5&mode=at-least&k=1&trials=1000&seed=2")


def test_a_practice_problem_is_wrong_and_then_right(visit):
    address = "/practice/?topic=at-least&level=1&seed=1"
    page = visit(address)
    right = page.request.get(f"{address}&format=json").json()["probability"]["fraction"]
    page.get_by_text("Give me a hint").click()
    page.get_by_label("Your answer").fill(f"1 - {right}")
    expect(page.locator(".feedback")).to_contain_text("the chance that it does not happen")
    expect(page.get_by_text("Is the opposite quicker")).to_be_visible()
    page.get_by_label("Your answer").fill(right)
    expect(page.locator(".feedback h2")).to_have_text("Right")
    page.select_option("#topic", "poker")
    expect(page.locator("#problem")).to_contain_text("You are dealt five cards")
    expect(page.get_by_label("Your answer")).to_have_value("")
