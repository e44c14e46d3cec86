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
    "/draw/?hand=5h5dThQhKh&keep=5h5d&pays=800,50,25,9,6,4,3,2,1",
    "/draw/?hand=9c9dAh7s4c&goal=two-pair&goal_rank=K&keep=9c9d",
    "/hands/one-pair/?better=yes&lead=J",
    "/compare/?hand=AhAsKdQc&hand=9h8hJcJd&board=KhQh6h3h7s&game=omaha",
    "/opponents/?players=4&goal=two-pair&stage=dealt",
    "/opponents/?players=2&goal=two-pair&stage=dealt",
    "/opponents/?players=3&goal=flush&stage=drawn&hand=AsAhJdQcTs&ranks=9",
    "/compare/?hand=2s2h&hand=AhQh&hand=AsAd&board=KhKd9h&wild=2",
]
OTHERS = ["/hands/?ranks=3", "/compare/?hand=As&hand=Zz"]
