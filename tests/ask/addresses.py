"""Pages for the site-wide tests. Between them they reach every template and parameter."""

ANSWERED = [
    "/ask/?q=5+merah+3+biru,+ambil+3+satu+per+satu,+pelaung+2+merah&replace=yes&count=at-least",
    "/ask/?q=peluang+flush&dealt=7&better=yes&answer=5%25",
]
OTHERS = ["/ask/?q=5+merah+3+biru,+ambil+2,+peluang+keduanya+hijau"]
