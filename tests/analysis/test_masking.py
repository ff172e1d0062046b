import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sorespot.analysis.masking import longest_clear_part, mask_contacts

PHONES = [
    "06.12.34.56.78", "06 12 34 56 78", "030/12345678", "415–555–0177", "415.555.0177", "(415) 555-0177",
    "4155550177", "1-800-555-0199", "123-456-7890", "+44 7700 900123", "+49 (0)30 1234567", "+45 32 12 34 56",
    "07700900123", "98765 43210", "919876543210", "612 345 678", "(11) 91234-5678", "8 (912) 345-67-89",
    "０９０－１２３４－５６７８", "٠٥٠١٢٣٤٥٦٧", "415\u00a0555\u00a00177", "0800 100 0000", "+33 6 12 34 56 78",
]  # fmt: skip
CARDS = ["4111 1111 1111 1111", "4111111111111111", "5500-0000-0000-0004", "3782 822463 10005", "1234 5678 9012 3456"]
HARMLESS = [
    "I never got my 1000000000 coins", "lost 2,345,678,901 gold", "had 2 500 000 000 chips", "999999999 gems",
    "since 2026-03-14 10:30", "from 14.03.2026 - 20.03.2026", "on 3/14/26 12:45", "version 120.0.6099.144",
    "build 435.0.0.42.112", "update 2.24.10.85", "paid $1234567.89", "played 2019-2023", "error 50012345",
    "costs 10000-20000 gems", "tried levels 1 2 3 4 5 6 7 8 9", "rated 5/5", "meet @home.", "2@4.99", "0.00005123 BTC",
]  # fmt: skip


@pytest.mark.parametrize(
    ("detail", "mark"),
    [*((phone, "phone") for phone in PHONES), *((card, "card") for card in CARDS), ("pat+a@mail.example.org", "email")],
)
def test_a_detail_is_marked_in_place(detail, mark):
    assert mask_contacts(f"They charged {detail}, twice.") == f"They charged [{mark}], twice."
    assert mask_contacts(f"Mine is {detail}.") == f"Mine is [{mark}]."


@pytest.mark.parametrize("text", HARMLESS)
def test_sums_dates_and_versions_stay(text):
    assert mask_contacts(text) == longest_clear_part(text) == text


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("415-555-0177 415-555-0178", "[phone] [phone]"),
        ("0171 2345678 / 0172 3456789", "[phone] / [phone]"),
        ("card 4111 1111 1111 1111 12/27", "card [card] 12/27"),
        ("on 2026-03-14 415-555-0177 rang", "on 2026-03-14 [phone] rang"),
        ("call me on 555-0177", "call me on [phone]"),
        ("电话13812345678打不通", "电话[phone]打不通"),
        ("(it is 415 555 0177)", "(it is [phone])"),
        ("my number(4155550177) is blocked", "my number([phone]) is blocked"),
    ],
)
def test_numbers_among_their_neighbours(text, masked):
    assert mask_contacts(text) == masked


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PHONES, *CARDS, *HARMLESS, "a@b.co"]), max_size=5).map(" and ".join))
def test_the_clear_part_is_exact_and_needs_no_masking(text):
    clear = longest_clear_part(text)
    assert clear in text and clear in mask_contacts(text) and mask_contacts(clear) == clear
