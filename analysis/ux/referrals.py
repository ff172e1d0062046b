"""Recognising a review that hands out a referral code, in any language that borrows the English words."""

import re

# Every match has a word that starts with one of these, so a word index can pick the texts worth reading.
CUES = ("ref", "spon", "invit", "code", "promo")

# Letters and digits mixed, or a long number. Not an amount, a multiple or an ordinal.
_AMOUNT = r"\d+(?:st|nd|rd|th|x|k|rs|gb|mb|days?|times|points|coins)\b"
_CODE = rf"(?!{_AMOUNT})(?=[a-z]*\d)[a-z\d]{{5,14}}\b"
_ID = r"(?:code|i['’. ]?d)\b"
_REFERRAL = r"(?:ref+(?:er+\w{0,3})?|spon[sc]\w{1,3}|invit\w{1,5}|friend)"
_OFFER = re.compile(
    rf"""
      \b (?: {_REFERRAL} \W{{0,2}} {_ID} | my \s (?:\w+\s)? code | (?:use|enter|type|input) \s (?:\w+\s){{0,2}} code )
         \W* (?:is\b\W*)? {_CODE}
    | \b {_CODE} \W{{1,3}} (?:is\s my\s)? {_REFERRAL} \s code
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TROUBLE = re.compile(
    r"\b(?:error|invalid|expired|tried|rejected|refund|complaint"
    r"|(?:not|never|\w+n['’]?t) (?:\w+ )?(?:work|appl|accept|receiv|credit|get|got|use|enter))",
    re.IGNORECASE,
)


def offers_referral_code(text: str) -> bool:
    """False for someone who reports that a code failed."""
    return bool(_OFFER.search(text)) and not _TROUBLE.search(text)
