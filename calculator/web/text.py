def shorten(text: str, length: int) -> str:
    """
    >>> shorten("Lightning Bolt", 10), shorten("Shock", 10)
    ('Lightning…', 'Shock')
    """
    return text if len(text) <= length else f"{text[: length - 1]}…"
