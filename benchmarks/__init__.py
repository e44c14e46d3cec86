"""Measurements. docs/speed.md has the figures and the commands."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pokersite.settings")
os.environ.setdefault("POKERSITE_LOG_LEVEL", "error")
django.setup()
