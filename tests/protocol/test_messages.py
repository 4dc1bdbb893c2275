from pathlib import Path

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spider_race.engine.game import Game
from spider_race.engine.standings import opening_row
from spider_race.protocol import codec, events, requests
from spider_race.protocol.differences import apply, differences
from spider_race.protocol.reference import generated_files
from spider_race.protocol.refusals import SENTENCES, Code
from spider_race.protocol.text import clean_name, read_code
from spider_race.server.node import Node
from spider_race.server.settings import Settings
from spider_race.server.store.store import Store

SHAPES = codec.messages_in(requests)
ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(("path", "text"), generated_files().items(), ids=generated_files())
def test_the_generated_files_are_current(path, text):
    assert (ROOT / path).read_text("utf-8") == text, "Run python -m spider_race.protocol.reference"


async def test_every_request_has_a_route_and_every_code_a_sentence():
    assert set(SHAPES) == {
        *Node(Settings(), Store(Settings(redis_url="redis://unused"))).routes.handlers,
        requests.Act,
        requests.Ping,
    }
    assert set(Code) <= set(SENTENCES)


def test_the_fast_encoders_write_what_the_models_would():
    game = Game.from_seed(13, 4)
    for packed, shape in [
        (codec.encode_ack(1, game, game.play("2>1")), events.Ack),
        (codec.encode_progress("race", [opening_row(3)]), events.Progress),
    ]:
        message = codec.decode_server_message(packed)
        assert type(message) is shape
        assert codec.encode(message) == packed


def test_a_client_skips_a_type_that_it_does_not_know():
    assert codec.decode_server_message(msgpack.packb({"t": "newer"})) is None


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"t": "create_room", "options": {"suits": 3}}, "suits"),
        ({"t": "create_room", "options": {"suit": 4}}, "suit"),
        ({"t": "create_room", "options": {"time_limit": float("nan")}}, "time_limit"),
        ({"t": "create_room", "options": {"seed": "12x"}}, "A seed is a number"),
        ({"t": "edit_profile", "name": " \u200b\u3164 "}, "visible"),
        ({"t": "chat", "text": "x" * 301}, "300"),
        ({"t": "set_options", "options": {"closing_time": "never"}}, "auto or off"),
        ({"t": "dance"}, "known type"),
    ],
)
def test_a_malformed_message_names_its_fault(fields, said):
    with pytest.raises(codec.Unreadable, match=said) as caught:
        codec.decode_client_message(msgpack.packb(fields | {"id": 7}))
    assert caught.value.request == 7


SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**64 - 1)
    | st.floats()
    | st.text(max_size=40)
) | st.sampled_from([b"bytes", msgpack.ExtType(1, b"x"), msgpack.Timestamp(1)])
VALUES = st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["seed", "suits", "race", "closing_time"]), inner)
    ),
    max_leaves=5,
)
NEAR_MESSAGES = st.sampled_from(SHAPES).flatmap(
    lambda shape: st.fixed_dictionaries(
        {"t": st.just(shape.model_fields["t"].default) | VALUES},
        optional={name: VALUES for name in shape.model_fields if name != "t"},
    )
)


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(st.binary(max_size=60) | (NEAR_MESSAGES | VALUES).map(msgpack.packb))
def test_any_bytes_are_a_message_or_a_short_refusal(data):
    try:
        message = codec.decode_client_message(data)
    except codec.Unreadable as refusal:
        assert len(codec.encode(events.Refusal(code=refusal.code, message=refusal.message))) < 1000
    else:
        assert codec.decode_client_message(codec.encode_request(message)) == message


@pytest.mark.parametrize("depth", [5, 400, 1000, 4000])
@pytest.mark.parametrize("path", [["create_room", "options"], ["practise", "seed"], ["act", "t"]])
def test_deep_nesting_is_refused(path, depth):
    head = msgpack.packb({"t": path[0], path[1]: 0})[:-1]
    with pytest.raises(codec.Unreadable):
        codec.decode_client_message(head + b"\x91" * depth + b"\x00")


@pytest.mark.parametrize(
    "typed",
    [
        "A0B1C-23456",
        " a0b1c 23456\r\n",
        "AOBlC–23456",
        "ａ０ｂ１ｃ２３４５６",
        "http://192.168.0.2:8000/room/a0b1c23456/?from=chat#top",
        "Join me: <https://example.org/ROOM/A0B1C-23456>.",
    ],
)
def test_a_code_is_read_as_it_is_typed_or_pasted(typed):
    assert read_code(typed) == "A0B1C23456"


@pytest.mark.parametrize("name", ["李小龙", "می\u200cخواهم", "क्षत्रिय", "👩\u200d🚀", "<b>=1+1</b>"])
def test_a_name_may_be_in_any_script(name):
    assert clean_name(f"  {name}\r\n") == name


def test_a_name_loses_what_could_steer_a_terminal_or_a_line():
    assert clean_name("A\x1b[2J\u202e\tb\u2028e\u0301") == "A[2J b é"


def test_a_client_skips_the_changes_to_fields_that_it_does_not_know():
    before = {"new_list": [1], "new_flag": True, "phase": "lobby"}
    known = {"phase": "lobby"}
    apply(known, differences(before, {"new_list": [1, 2], "phase": "racing"}))
    assert known == {"phase": "racing"}
