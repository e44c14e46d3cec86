"""Pages for the site-wide tests. Between them they use every parameter and template."""

ANSWERED = [
    "/deck/?game=magic&going=second&turn=3&when=tanah+>=+3+and+Kilat+in+turn1&keep=tanah+>=+2+and+tanah+<=+5"
    "&mulligans=2&change=%2B2+Pulau,+-1+Kilat&cards=24+Pulau+%23tanah%0A4+Kilat%0A30+Batu%0A%0A2+Angin",
    "/deck/?game=pokemon&when=Naga+in+prizes+=+2&keep=dasar&detail=yes&deck=60&cards=10+Ulat+%23dasar%0A2+Naga",
    "/deck/?game=other&hand=4&turn=2&when=kunci&deck=30&cards=3+kunci",
]
OTHERS = ["/deck/?cards=4+Kilat%0A20+Pulau%0Asalah&when=kilap&change=-9+Kilat"]
