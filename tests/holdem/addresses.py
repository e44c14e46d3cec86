"""Pages for the site-wide tests. Between them they reach every template and kind of working."""

ANSWERED = [
    "/holdem/",
    "/holdem/?hand=8h9h&board=3hJsQh",
    "/holdem/?hand=AsKs&ranks=9&ranking=short-deck",
    "/holdem/?hand=AhKh&hand=7s7d&hand=AdKd&board=Qh7h2c&dead=3h",
    "/holdem/?hand=AsKs&hand=QdQh&hand=JhTh&hand=9c8c&hand=7d6d&hand=5s5c&hand=AdKd&hand=AcKc&hand=4h4s",
    "/holdem/?hand=22%2B,A2s%2B,KTo%2B&hand=random",
    "/holdem/?hand=AhQh&hand=QQ%2B,AKs,T9s-87s&board=Qs7h2c9h",
    "/holdem/?hand=random&hand=22%2B,A2%2B&dead=As",
    "/holdem/?hand=AsKd&hand=AcKh&board=2c7d9hJs3s",
    "/holdem/?hand=Ah5h&opponents=2&board=Kh9h2c3s&pot=150&call=50",
    "/holdem/?hand=JsJh&hand=15%25&opponents=3&pot=7.5&call=2.5",
    "/holdem/?hand=8s8d&goal=three-of-a-kind&by=flop",
    "/holdem/?hand=AhKsQdJc&hand=9s9d8c7c&board=2h5h9hKh&game=omaha",
]
OTHERS = ["/holdem/?hand=AsKs&hand=As&board=2c3c"]
