"""Pages for the site-wide tests. Between them they reach every template and kind of working."""

ANSWERED = [
    "/count/?pattern=AABBCCD",
    "/count/combinations/?page=51980",
    "/count/shuffle/?seed=1",
    "/count/every-hand/?ranks=8",
]
OTHERS = []
