from calculator.deals.controls.choices import Choices

MENU = Choices({"": {"a": "A & a"}, "<More>": {"b": "B", "a": "A again"}, "Empty": {}})


def test_only_the_first_option_with_the_value_is_selected():
    assert MENU.showing("a") == (
        '<option value="a" selected>A &amp; a</option>'
        '<optgroup label="&lt;More&gt;"><option value="b">B</option><option value="a">A again</option></optgroup>'
    )


def test_a_choice_leaves_no_mark_on_the_next():
    assert '<option value="b" selected>' in MENU.showing("b")
    assert '<option value="b">' in MENU.showing("a")


def test_a_value_that_is_not_on_the_menu_comes_first_as_text():
    assert MENU.showing('"><x', "<y>").startswith('<option value="&#34;&gt;&lt;x" selected>&lt;y&gt;</option><option')
