"""Pages for the site-wide tests. Between them they reach every template and kind of working."""

ANSWERED = ["/practice/?topic=poker&level=2&seed=7&answer=0,5", "/practice/worksheet/?level=3"]
OTHERS = ["/learn/", "/learn/poker-hands/"]
