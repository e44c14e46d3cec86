"""Pages for the site-wide tests. Between them they reach every template and kind of working."""

ANSWERED = [
    "/count/ways/?n=10&r=3&order=yes&repeat=yes",
    "/count/ways/?n=52&split=13,13,13,13",
    "/count/?pattern=AABBCCD",
    "/count/combinations/?page=51980",
    "/count/shuffle/?seed=1",
    "/count/every-hand/?ranks=8",
]
OTHERS = []
