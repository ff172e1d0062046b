"""Every distinct review is there exactly once."""

import random
import uuid
from collections import Counter
from datetime import datetime, timedelta

import pytest
from quick_import import store, stored

from sorespot.indexes.store.apps import remove_app, rename_app
from sorespot.indexes.store.imports import delete_import, recent_imports
from sorespot.indexes.store.workspace import Workspace

LONG = "The map goes blank whenever I lock the screen"


def reviews(month, ids="{}", first=1, count=20, time="23:59:59", **columns):
    return [
        {
            "id": ids.format(first + at),
            "text": f"Complaint {at} of month {month} is about the map",
            "rating": 1 + at % 5,
        }
        | ({"date": f"2026-{month:02}-{1 + at % 28:02} {time}"} if time else {})
        | columns
        for at in range(count)
    ]


def texts(*files):
    return sorted(row["text"] for rows in files for row in rows)


def test_two_people_who_wrote_good_stay_two(workspace):
    assert store(workspace, "text,rating\ngood,5\ngood,5\nslow,2\n") == (3, 0, 0)
    assert store(workspace, "Score;Content\n2,0;slow\n5;good\n5;good\n5;good\n") == (1, 0, 3)


def test_good_from_another_country_is_another_review(workspace):
    store(workspace, "text,country\ngood,US\n")
    assert store(workspace, "text,country\ngood,DE\n") == (1, 0, 0)
    assert store(workspace, "text,country\ngood,DE\ngood,US\n") == (0, 0, 2)


def test_a_copy_without_seconds_ids_or_versions_adds_and_erases_nothing(workspace):
    store(workspace, "id,text,date,version\nr1,good,2026-03-14 09:30:41,1.10\n")
    assert store(workspace, "text,date\ngood,14/03/2026 09:30\n") == (0, 0, 1)
    assert stored(workspace, "id, date % 60, version") == [("r1", 41, "1.10")]


def test_a_review_takes_its_real_id_when_a_file_brings_one(workspace):
    store(workspace, f"text\n{LONG}\n")
    assert store(workspace, f"id,text\nr1,{LONG}\n") == (0, 0, 1)
    assert stored(workspace, "id") == ["r1"]


def test_apples_two_sources_give_one_review_two_ids(workspace):
    store(workspace, f"id,text,date,store\n8044879566,{LONG},2026-03-14 09:30:41,App Store\n")
    assert store(workspace, f"id,text,date,store\n0000-abcd,{LONG},2026-03-14 09:30:41,App Store\n") == (0, 0, 1)


def test_the_latest_edit_wins_in_any_order(workspace):
    old, new = "r1,Broken,2026-03-01\n", "r1,Fixed now,2026-04-01\n"
    store(workspace, "id,text,date\n" + old)
    assert store(workspace, "id,text,date\n" + new + old) == (0, 1, 1)
    assert store(workspace, "id,text,date\n" + old) == (0, 0, 1)
    assert stored(workspace) == ["Fixed now"]


@pytest.mark.parametrize("first", [0, 1])
def test_row_numbers_never_overwrite_other_reviews(workspace, first):
    def numbered(*texts):
        return "id,text\n" + "".join(f"{number},{text}\n" for number, text in enumerate(texts, first))

    store(workspace, numbered("a", "b", "c"))
    assert stored(workspace, "id") == [str(first + i) for i in range(3)]
    assert store(workspace, numbered("d", "e", "c", "f")) == (3, 0, 1)
    assert store(workspace, numbered("d", "e", "c", "f")) == (0, 0, 4)
    assert store(workspace, numbered("a", "g", "b")) == (1, 0, 2)
    assert stored(workspace) == list("abcdefg")


def test_small_ids_that_agree_with_the_stored_ones_are_real(workspace):
    store(workspace, f"id,text\n1,{LONG}\n2,Broken\n3,good\n")
    assert store(workspace, f"id,text\n1,{LONG}\n2,Fixed now\n3,good\n4,good\n") == (1, 1, 2)


@pytest.mark.parametrize("ids", [["284815942"] * 4, ["1", "2", "1", "2"]])
def test_an_id_that_different_reviews_share_is_ignored(workspace, ids):
    assert store(workspace, "id,text\n" + "".join(f"{own},review {i}\n" for i, own in enumerate(ids))) == (4, 0, 0)


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("first", [1, 48_210, 8_044_879_566])
@pytest.mark.parametrize(("field", "places"), [("store", ("Google Play", "App Store")), ("country", ("us", "de"))])
def test_the_same_ids_in_two_places_are_different_reviews(workspace, field, places, first, together):
    one, other = (reviews(month, first=first, **{field: place}) for month, place in enumerate(places, 1))
    for number, rows in enumerate([one + other] if together else [one, other]):
        assert store(workspace, rows, f"{number}.csv", "App") == (len(rows), 0, 0)
    assert store(workspace, other + one, "again.csv", "App") == (0, 0, 40)
    assert stored(workspace) == texts(one, other)


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("time", ["23:59:59", "", None])
@pytest.mark.parametrize("ids", ["{}", "R{:03}", "review_{}", "2026-{:04}", "1{:03}", "Q1-{}", "{}_b", "26Q1r{:03}"])
def test_two_files_that_number_their_rows_lose_nothing(workspace, ids, time, together):
    one, other = reviews(1, ids, time=time), reviews(2, ids, time=time)
    for rows in [one + other] if together else [one, other]:
        assert store(workspace, rows) == (len(rows), 0, 0)
    assert stored(workspace) == texts(one, other)


def test_numbered_files_that_only_begin_alike_lose_nothing(workspace):
    one, tail = reviews(1), reviews(2, first=17, count=4)
    store(workspace, one)
    assert store(workspace, one[:16] + tail) == (4, 0, 16)


@pytest.mark.parametrize("ids", ["{}0a7c", "804487{:04}", "48{:03}"])
def test_long_ids_alone_replace_no_file_of_other_reviews(workspace, ids):
    one, other = reviews(1, ids, time=None), reviews(2, ids, time=None)
    assert [store(workspace, rows, app="App") for rows in (one, other)] == [(20, 0, 0)] * 2
    assert store(workspace, other, "again.csv", "App") == (0, 0, 20)
    assert store(workspace, [row | {"text": f"{row['text']}, still"} for row in other], app="App") == (0, 20, 0)
    assert set(texts(one)) < set(stored(workspace))


def test_one_review_that_two_countries_show_counts_once(workspace):
    for country in ("us", "gb"):
        store(workspace, f"id,text,date,country\ngp:AOqp7x,good,2026-03-14 09:30:41,{country}\n")
    assert stored(workspace) == ["good"]


def test_the_same_day_and_stock_time_do_not_make_an_edit(workspace):
    one = reviews(1)
    other = [row | {"text": f"Another person, number {row['id']}"} for row in one]
    store(workspace, one)
    assert store(workspace, other) == (20, 0, 0)


@pytest.mark.parametrize("ids", ["{}", "gp:AOqp7x{}Zk"])
@pytest.mark.parametrize("blank", ["", " "])
def test_a_blank_erases_nothing(workspace, ids, blank):
    rows = reviews(1, ids, title="Map", version="2.1", reply="Sorry")
    store(workspace, rows)
    before = stored(workspace, "key, id, title, text, version, reply")
    emptied = [row | dict.fromkeys(("text", "title", "version", "reply"), blank) for row in reviews(2, ids)]
    assert store(workspace, emptied)[0] == 0
    assert stored(workspace, "key, id, title, text, version, reply") == before


@pytest.mark.parametrize("real", ["{}0a7c", "{}0441", "r{}00", "804487{:04}"])
@pytest.mark.parametrize("real_first", [False, True])
def test_real_ids_and_row_numbers_name_the_same_reviews(workspace, real, real_first):
    files = [reviews(1, real), reviews(1)][:: 1 if real_first else -1]
    assert [store(workspace, rows) for rows in files] == [(20, 0, 0), (0, 0, 20)]
    assert stored(workspace, "id") == sorted(row["id"] for row in reviews(1, real))


@pytest.mark.parametrize(
    ("first", "edited"), [(48_210, range(20)), (48_210, range(3, 12)), (1, [6]), (1, [2, 9, 15]), (1_001, [19])]
)
def test_a_file_of_edits_updates_them(workspace, first, edited):
    store(workspace, reviews(1, first=first))
    edits = [reviews(2, first=first)[at] | {"text": f"Fixed {at}"} for at in edited]
    assert store(workspace, edits + reviews(3, first=first + 20, count=4)) == (4, len(edits), 0)
    assert store(workspace, reviews(1, first=first), "old.csv", "app") == (0, 0, 20)
    assert store(workspace, reviews(1, ids=""), "old without ids.csv", "app") == (0, 0, 20)
    assert set(texts(edits)) <= set(stored(workspace))


def test_a_country_or_version_spelt_otherwise_is_the_same(workspace):
    store(workspace, "id,text,date,store,country,version\n8044879566,good,2026-03-14 09:30:41,App Store,us,1.10\n")
    api = "id,text,date,store,country,version\n0000-abcd,good,2026-03-14 09:30:41,App Store,USA,1.1\n"
    assert store(workspace, api) == (0, 0, 1)


def test_a_copy_in_local_time_or_without_some_columns_adds_nothing(workspace):
    store(workspace, f"title,text,rating,date\nMap,{LONG},2,2026-03-14 23:30:41\n")
    for copy in (f"text\n{LONG}\n", f"text,date\n{LONG},2026-03-14\n", f"text,date\n{LONG},2026-03-15 05:00:41\n"):
        assert store(workspace, copy)[0] == 0
    assert store(workspace, f"text,date\n{LONG},2026-05-01 10:00:00\n") == (1, 0, 0)


def test_good_in_files_that_share_nothing_else_is_another_persons(workspace):
    one, other = ([*reviews(month, "", time=None), {"id": "", "text": "good", "rating": 5}] for month in (1, 2))
    assert [store(workspace, rows) for rows in (one, other, one[15:] + other)] == [(21, 0, 0), (21, 0, 0), (0, 0, 27)]


def test_an_app_takes_imports_under_either_name(workspace):
    store(workspace, reviews(1), "old.csv")
    rename_app(workspace, "old", "New")
    assert store(workspace, reviews(1), "other.csv", "New") == (0, 0, 20)
    assert store(workspace, reviews(1, count=21), "New.csv") == (1, 0, 20)
    assert store(workspace, reviews(1, count=22), "old.csv") == (1, 0, 21)
    rename_app(workspace, "New", "old")
    assert stored(workspace, "name") == ["old"] * 22


def test_a_name_that_is_given_means_the_app_that_now_has_it(workspace):
    for month, name in enumerate("AB", 1):
        store(workspace, reviews(month), f"{name}.csv")
    rename_app(workspace, "A", "Former")
    rename_app(workspace, "B", "A")
    assert store(workspace, reviews(2, count=21), "more.csv", "A") == (1, 0, 20)


@pytest.mark.parametrize("ids", ["", "{}", "{}0a7c"])
def test_joined_apps_count_their_overlap_once_and_part_whole(workspace, ids):
    rows = reviews(1, ids, count=28)
    store(workspace, rows[:20], "reviews.csv")
    store(workspace, rows[10:], "reviews (1).csv")
    keys = stored(workspace, "key")
    assert rename_app(workspace, "reviews (1)", "reviews").removed == 10
    assert stored(workspace) == texts(rows)
    assert set(stored(workspace, "key")) < set(keys)
    rename_app(workspace, "reviews", "reviews (1)")
    assert Counter(stored(workspace, "name")) == {"reviews": 20, "reviews (1)": 18}


@pytest.mark.parametrize("first", [1, 48_210])
def test_joining_two_listings_with_the_same_ids_loses_nothing(workspace, first):
    store(workspace, reviews(1, first=first), "android.csv")
    store(workspace, reviews(2, first=first), "ios.csv")
    rename_app(workspace, "ios", "android")
    assert stored(workspace) == texts(reviews(1), reviews(2))


def a_world(chance):
    """Some people write the same few words, but not at the same minute."""
    return [
        {
            "id": str(uuid.UUID(int=chance.getrandbits(128))),
            "number": 48_210 + 3 * at,
            "text": chance.choice(["good", "slow", f"Trouble {at}", f"The map went blank {at} times on my way home"]),
            "rating": chance.randint(4, 5),
            "date": datetime(2026, 3, 1, 9) + timedelta(minutes=97 * at, seconds=chance.randrange(60)),
            "store": chance.choice(["Google Play", "App Store"]),
            "country": chance.choice([("us", "USA"), ("de", "Germany")]),
        }
        for at in range(40)
    ]


def an_export(chance, people):
    """As one of several tools would write it."""
    ids, first, spelling = chance.choice(["{id}", "{number}", "{row}", "R{row:03}", ""]), *chance.choices((0, 1), k=2)
    time = chance.choice(["%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M"])
    more = chance.sample(["rating", "store", "country"], chance.randint(0, 3))
    return [
        {"id": ids.format(row=row, **person), "text": person["text"], "date": f"{person['date']:{time}}"}
        | {name: person[name][spelling] if name == "country" else person[name] for name in more}
        | {"note": f"Not what person {person['number']} wrote"}
        for row, person in enumerate(people, first)
    ]


@pytest.mark.parametrize("seed", range(40))
def test_over_any_sequence_of_steps_every_review_is_there_once(tmp_path, seed):
    chance, workspace = random.Random(seed), Workspace(tmp_path / "workspace")
    world = a_world(chance)
    shown, brought = {}, {}  # each app's name; each import's app and people

    for step in range(14):
        names = sorted(set(shown.values()))
        action = chance.choices(["import", "correct", "rename", "join", "undo", "remove"], [8, 2, 2, 3, 2, 1])[0]
        if action in ("import", "correct") or not names:
            name = chance.choice([*names, f"app {step}"])
            start = chance.randrange(len(world) - 1)
            people = chance.choice([world[start : start + 20], chance.sample(world, chance.randint(2, 30))])
            rows = [row | {"step": step} for row in an_export(chance, people)]
            if action == "correct":
                store(workspace, rows, f"{step}.csv", name, text="note")
            assert sum(store(workspace, rows, f"{step}.csv", name)) == len(rows)
            last, *others = recent_imports(workspace, 2)
            if action == "correct":
                delete_import(workspace, others[0].key)
            app = next((app for app in shown if shown[app] == name), name)
            shown[app], brought[last.key] = name, (app, people)
        elif action == "undo":
            del brought[key := chance.choice(list(brought))]
            delete_import(workspace, key)
        elif action == "remove":
            remove_app(workspace, name := chance.choice(names))
            brought = {key: each for key, each in brought.items() if shown[each[0]] != name}
        else:
            name, new_name = chance.choice(names), chance.choice(names) if action == "join" else f"name {step}"
            rename_app(workspace, name, new_name)
            shown = {app: new_name if old == name else old for app, old in shown.items()}

        shown = {app: name for app, name in shown.items() if any(app == each[0] for each in brought.values())}
        expected = {
            (shown[app], person["text"], f"{person['date']:%d %H:%M}")
            for app, people in brought.values()
            for person in people
        }
        found = stored(workspace, "name, text, strftime('%d %H:%M', date, 'unixepoch')")
        assert sorted(found) == sorted(expected), f"after step {step}: {action}"
