"""Pages for the site-wide tests. Between them they reach every template and kind of working."""

ANSWERED = [
    "/practice/?topic=bayes&level=2&seed=7",
    "/practice/worksheet/?topic=stories&level=3",
    "/practice/worksheet/?level=3&key=no",
]
OTHERS = [
    # A practice link leaves the answer out, so this one is not its own permalink.
    "/practice/?topic=poker&level=2&seed=7&answer=0,5",
    "/learn/",
    "/learn/sample-space/?answer1=1/13&answer2=1/4",
    "/learn/counting/",
    "/learn/addition-rule/",
    "/learn/bayes/",
    "/learn/binomial/",
    "/learn/poker-hands/",
    "/learn/pocket-aces/",
]
