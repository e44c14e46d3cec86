"""Pages for the site-wide tests. Between them they reach every template and kind of working."""

ANSWERED = [
    "/",
    "/?mode=exactly&k=2&repeats=260",
    "/?deck=60&targets=24&draws=7&mode=between&k=2&k2=4&name=lands",
    "/?deck=6&targets=1&draws=10&mode=exactly&k=2&replace=yes&name=red+balls",
    "/?deck=1000000000000&targets=100000000000&draws=300&mode=between&k=20&k2=40",
    "/?deck=2000&targets=1000&draws=1000&k=1",
    "/?deck=100000&targets=3&draws=50000",
    "/?mode=exactly&k=5",
    "/?answer=5/13&trials=100000",
    "/wait/?at=10",
    "/wait/?at=3&replace=yes&name=red+balls",
    "/needed/?find=draws&chance=70&replace=yes&name=aces",
    "/needed/?k=9",
]
OTHERS = ["/?deck=five&draws=-1&mode=sometimes"]
