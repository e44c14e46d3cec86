"""The routes of this subject, in the order of their tabs."""

from calculator.learn.count.tools import ROUTES as COUNTING
from calculator.learn.guide.view import CONTENTS, LESSON
from calculator.learn.practice.view import PRACTICE
from calculator.learn.practice.worksheet import WORKSHEET
from calculator.web.registry import Route

ROUTES: list[Route] = [CONTENTS, LESSON, PRACTICE, WORKSHEET, *COUNTING]
