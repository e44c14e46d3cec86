"""A deck list in a link. Format 1 is "1." and then raw DEFLATE of the UTF-8 text, in unpadded URL-safe base64."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from calculator.deals.engine.lists.reader import MAX_LIST_LENGTH

PREFIX = "1."
RAW_DEFLATE = -15
LONGEST_CHARACTER = 4


def pack(text: str) -> str:
    return PREFIX + urlsafe_b64encode(zlib.compress(text.encode(), 9, RAW_DEFLATE)).decode().rstrip("=")


def unpack(packed: str) -> str | None:
    """None if it is damaged, or would be longer than any list may be."""
    inflater = zlib.decompressobj(RAW_DEFLATE)
    try:
        deflated = urlsafe_b64decode(packed.removeprefix(PREFIX) + "==")
        text = inflater.decompress(deflated, MAX_LIST_LENGTH * LONGEST_CHARACTER).decode()
    except (ValueError, zlib.error):
        return None
    return text if packed.startswith(PREFIX) and inflater.eof else None
