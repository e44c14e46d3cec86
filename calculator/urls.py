from django.urls import path, re_path

from calculator.engine.poker.rules import Hand
from calculator.views import drawing, hand, hands

urlpatterns = [
    path("", drawing.view, name="calculator"),
    path("hands/", hands.view, name="hands"),
    re_path(rf"^hands/(?P<slug>{'|'.join(Hand)})/$", hand.view, name="hand"),
]
