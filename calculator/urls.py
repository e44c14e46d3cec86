from django.urls import path, re_path

from calculator.engine.poker.rules import Hand
from calculator.views import drawing, learn, needed, practice, wait
from calculator.views.count import combinations, every_hand, pattern, shuffle
from calculator.views.groups import combo, sequence
from calculator.views.holdem import page as holdem
from calculator.views.poker import compare, draw, hand, hands, opponents

urlpatterns = [
    path("", drawing.view, name="calculator"),
    path("sequence/", sequence.view, name="sequence"),
    path("wait/", wait.view, name="wait"),
    path("needed/", needed.view, name="needed"),
    path("combo/", combo.view, name="combo"),
    path("hands/", hands.view, name="hands"),
    re_path(rf"^hands/(?P<slug>{'|'.join(Hand)})/$", hand.view, name="hand"),
    path("draw/", draw.view, name="draw"),
    path("opponents/", opponents.view, name="opponents"),
    path("compare/", compare.view, name="compare"),
    path("holdem/", holdem.view, name="holdem"),
    path("learn/", learn.contents, name="learn"),
    path("learn/<topic>/", learn.lesson, name="lesson"),
    path("practice/", practice.view, name="practice"),
    path("practice/worksheet/", practice.worksheet_view, name="worksheet"),
    path("count/", pattern.view, name="pattern"),
    path("count/combinations/", combinations.view, name="combinations"),
    path("count/shuffle/", shuffle.view, name="shuffle"),
    path("count/every-hand/", every_hand.view, name="every-hand"),
]
