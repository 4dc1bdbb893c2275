"""A series needs the archive only once it is read as a finished one."""

from tests.server.test_series import lines, live_round, party
from tests.server.wire import eventually, refusal


async def test_a_series_is_played_out_while_the_archive_is_away(own_server, guest, postgresql):
    node = own_server(archive_url=postgresql.new_database())
    code, a, b = await party(guest, "AB", on=node, rounds=2)
    postgresql.stop()
    try:
        await live_round(a, b, a), await live_round(a, b, a)
        assert lines(node.json(f"/api/rooms/{code}/series")) == [("B", 4), ("A", 2)]
        await a.new_series()
        assert await refusal(a.series(1)) == "unavailable"
    finally:
        postgresql.start()
    earlier = f"/api/rooms/{code}/series?number=1"
    await eventually(lambda: node.get(earlier)[0] == 200)
    assert lines(node.json(earlier)) == [("B", 4), ("A", 2)]
