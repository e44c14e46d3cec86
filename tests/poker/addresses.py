"""Pages for the site-wide tests. Between them they reach every template and kind of working."""

ANSWERED = [
    "/hands/",
    "/hands/?ranks=8",
    "/hands/?ranks=5&ranking=short-deck",
    "/hands/three-of-a-kind/",
    "/hands/high-card/?ranks=8&lead=2",
    "/hands/five-of-a-kind/",
    "/hands/?wild=Js,Jh",
    "/hands/?jokers=2&suits=6&packs=8&dealt=9",
    "/hands/two-pair/?jokers=1&dealt=7",
    "/hands/flush/?packs=2",
    "/hands/two-pair/?answer=13*12*6*6*44",
    "/draw/",
    "/draw/?hand=2sKhQhJk5c&goal=flush&jokers=1&wild=2",
    "/draw/?keep=none&goal=one-pair",
    "/opponents/?players=2&goal=two-pair&stage=dealt",
    "/opponents/?players=3&goal=flush&stage=drawn&hand=AsAhJdQcTs&ranks=9",
    "/compare/?hand=2s2h&hand=AhQh&hand=AsAd&board=KhKd9h&wild=2",
]
OTHERS = ["/hands/?ranks=3", "/compare/?hand=As&hand=Zz"]
