"""Measurements. docs/speed.md has the figures and the commands."""

import logging
import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pokersite.settings")
django.setup()
logging.getLogger("pokersite").setLevel(logging.ERROR)
