import assert from "node:assert/strict";
import { test } from "node:test";
import { alongLast, isOut, standings } from "../../web_client/game/standings.js";

const RACERS = ["a", "b", "c", "d"].map((name, seat) => ({ seat, name }));
const row = (seat, order) => [seat, 0, "racing", 500, 0, 0, 44, 0, order];
const places = (...rows) => standings(RACERS, rows).map(({ name, place }) => `${place}${name}`);

test("the server's order ranks, and equals share a place in the order of their seats", () => {
  assert.deepEqual(places(row(3, 5), row(0, 9), row(2, -1), row(1, 5)), ["1c", "2b", "2d", "4a"]);
});

test("a row whose racer has not arrived yet is left out", () => {
  assert.deepEqual(places(row(0, 1), row(7, 2)), ["1a"]);
});

test("a line has its racer's fields, and its row's by name", () => {
  assert.deepEqual(standings(RACERS, [[1, 96, "won", 1210, 90, 8, 0, 61_000, 3]]), [
    {
      seat: 1,
      name: "b",
      place: 1,
      status: "won",
      score: 1210,
      moves: 90,
      runs: 8,
      face_down: 0,
      time_ms: 61_000,
    },
  ]);
});

test("those who play along come last, and take no place from a contender", () => {
  const players = standings(RACERS, [row(0, 1), row(1, 2), row(2, 2), row(3, 3)]);
  assert.deepEqual(
    alongLast(players, [0]).map(({ name, place }) => `${place}${name}`),
    ["1b", "1c", "3d", "0a"],
  );
});

test("a knockout goes on without those who are out and those who came late", () => {
  const totals = [{ player: "in" }, { player: "out", out_after: 1 }];
  const room = { options: { knockout: true }, series: { played: 1, over: false }, totals };
  const out = (room) => ["in", "out", "late"].filter((player) => isOut(room, player));
  assert.deepEqual(out(room), ["out", "late"]);
  assert.deepEqual(out({ ...room, series: { played: 1, over: true } }), []);
});
