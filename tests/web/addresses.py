"""Pages for the site-wide tests."""

ANSWERED = []
OTHERS = ["/tools/", "/hands/?replace=yes"]
