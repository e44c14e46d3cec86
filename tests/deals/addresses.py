"""Pages for the site-wide tests. Between them they reach every template and kind of control."""

ANSWERED = [
    "/sequence/?order=hearts,any,aces,Ks",
    "/sequence/?order=merah,biru&replace=yes&answer=0.3&cards=5+merah,+3+biru",
    "/combo/?when=aces+>=+2+or+not+(red+and+faces)&given=As&repeats=30&answer=1/2",
    "/combo/?cards=Dek%0A20+Pulau+%23tanah%0A4+Kilat%0Asalah%0A%0ASB:+2+Batu&deck=60&draws=7&when=tanah+>=+2+and+kilat&mulligans=1",
    "/combo/?deal=A+1+from+kiri,+B+1+from+kanan&when=kinds(names)+=+1&cards=3+merah+%23kiri%0A2+putih+%23kiri%0A4+merah+%23kanan",
    "/combo/?deal=A+2,+B+1&replace=yes&when=total(numbers+in+A)+>=+7+and+odd+>+even&measure=total(numbers)&cards=1-6",
]
OTHERS = ["/combo/?cards=4+Kilat&when=kilap", "/combo/?when-shown=&when-group=aces&when-number=x"]
