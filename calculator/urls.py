from django.urls import path, re_path

from calculator.engine.poker.rules import Hand
from calculator.views import drawing
from calculator.views.poker import compare, draw, hand, hands, opponents

urlpatterns = [
    path("", drawing.view, name="calculator"),
    path("hands/", hands.view, name="hands"),
    re_path(rf"^hands/(?P<slug>{'|'.join(Hand)})/$", hand.view, name="hand"),
    path("draw/", draw.view, name="draw"),
    path("opponents/", opponents.view, name="opponents"),
    path("compare/", compare.view, name="compare"),
]
