import re

SCALE = 15.0
_MENTIONS = re.compile(r"(?:(?<!\w)@\w+:?\s*|<user>\s*)+")
_LINKS = re.compile(r"https?://\S+|\bURL\b|<url>")


def tidy(text: str) -> str:
    """Names and addresses cost many tokens and say nothing of the label. All else is kept."""
    return _LINKS.sub("link", _MENTIONS.sub("@user ", text))
