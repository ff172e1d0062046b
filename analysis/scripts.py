"""Writing systems in which spaces do not mark off every word."""

import re
import unicodedata

# Each is for use in a character class.
UNSPACED = "\u0e00-\u0eff\u3041-\u30ff\u3400-\u9fff\uff66-\uff9f"  # Thai, Lao, kana and Han
_HANGUL, _ARABIC = "\uac00-\ud7a3", "\u0621-\u064a"
JOINED = UNSPACED + _HANGUL + _ARABIC  # the last two join particles and articles to their words

_JOINED = re.compile(f"[{JOINED}]")
_SYLLABLE = re.compile(f"[{UNSPACED}{_HANGUL}]")
_ARABIC_ARTICLE = re.compile(rf"\b(?:[وفبك]?ال|لل)(?=[{_ARABIC}]{{2}})")
# Letters that are typed for one another, and the vowel marks and stretching that most people leave out.
_ARABIC_SPELLING = str.maketrans("أإآىة", "ااايه", "\u0640" + "".join(map(chr, range(0x64B, 0x653))))


def searchable(text: str) -> str:
    """For an index of spaced words. A word without spaces becomes a phrase of characters, so it is found anywhere."""
    if text.isascii() or not _JOINED.search(text):
        return text
    text = unicodedata.normalize("NFKC", text).translate(_ARABIC_SPELLING)
    return _SYLLABLE.sub(r" \g<0> ", _ARABIC_ARTICLE.sub("", text))
