import json
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy.errors import Fault
from ginrummy.logs.read import read_rounds
from tests.logs.made_up import EAAI, HISTORY, damage, kaggle, only_round, playthrough, read, saved_state

LOGS = {
    "eaai": EAAI,
    "list": json.dumps(HISTORY, indent=1),
    "playthrough": playthrough(),
    "kaggle": kaggle(),
    "saved": saved_state(),
}


@pytest.mark.parametrize("name", LOGS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"], ids=["crlf", "cr"])
def test_any_editor_may_have_saved_it_and_two_may_be_joined(name, encoding, line_end):
    saved = LOGS[name].replace("\n", line_end).encode(encoding)
    first, second = read(saved + saved)
    assert first == only_round(LOGS[name])
    assert (second.request, second.warnings) == (first.request, ())


@pytest.mark.parametrize(("first", "second"), [two for two in permutations(LOGS, 2) if set(two) != {"eaai", "list"}])
def test_no_round_of_a_file_of_two_formats_is_dropped_in_silence(first, second):
    """Bare numbers in an EAAI log are the exception, since a player may have printed them."""
    assert any(isinstance(result, Fault) or result.warnings for result in read(f"{LOGS[first]}\n{LOGS[second]}"))


def test_bytes_that_are_no_text_are_damage():
    assert damage(EAAI.encode().replace(b"draws AC", b"draws \xff")).startswith("Line 13: ")


@pytest.mark.parametrize("text", ["", "{}", '{"moves": [1, 2], "x": "Player 0 is dealt"}', "[]", "hello"])
def test_other_files_are_left_for_the_request_reader(text):
    assert read_rounds(text) is None


def test_deep_nesting_is_damage():
    assert "nested" in damage('{"actionHistory": ' + "[" * 100_000)


@settings(max_examples=100)
@given(st.sampled_from(list(LOGS.values())), st.data())
def test_any_edit_gives_rounds_or_faults_with_their_lines(log, data):
    start = data.draw(st.integers(0, len(log)))
    end = start + data.draw(st.integers(0, 30))
    edited = log[:start] + data.draw(st.text('[]{}",. \n0159AHT-', max_size=4)) + log[end:]
    for result in read_rounds(edited) or ():
        line = result.params["line"] if isinstance(result, Fault) else result.line
        assert 1 <= line <= edited.count("\n") + 1
