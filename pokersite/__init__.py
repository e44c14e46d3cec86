"""The Django project: settings, addresses and the `pokersite` command."""
