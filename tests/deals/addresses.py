"""Pages for the site-wide tests. Between them they reach every template and kind of working."""

ANSWERED = [
    "/sequence/?order=hearts,any,aces,Ks",
    "/combo/",
    "/combo/?when=aces+>=+2+or+not+(red+and+faces)&given=As",
    "/combo/?cards=Dek%0A20+Pulau+%23tanah%0A4+Kilat%0Asalah%0A%0ASB:+2+Batu&deck=60&draws=7&when=tanah+>=+2+and+kilat&mulligans=1",
]
OTHERS = ["/combo/?cards=4+Kilat&when=kilap"]
