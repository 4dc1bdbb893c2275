import assert from "node:assert/strict";
import { test } from "node:test";
import { withDifference } from "../../web_client/net/differences.js";

const room = () => ({
  phase: "lobby",
  options: { goal: 3 },
  members: [{ ready: false }, { ready: false }],
});

test("a difference sets a field, or removes one", () => {
  assert.equal(withDifference(room(), [["phase"], "racing", null]).phase, "racing");
  assert.deepEqual(withDifference(room(), [["options", "goal"], null, 1]).options, {});
});

test("in a list, it replaces some items with others", () => {
  assert.deepEqual(withDifference(["a", "b", "c"], [[1], ["x", "y"], 1]), ["a", "x", "y", "c"]);
  assert.deepEqual(withDifference(["a"], [[1], ["b"], 0]), ["a", "b"]);
  assert.deepEqual(withDifference(["a", "b", "c"], [[0], [], 2]), ["c"]);
});

test("the old room is untouched, and what did not change is the same object", () => {
  const before = room();
  const after = withDifference(before, [["members", 1, "ready"], true, null]);
  assert.deepEqual(before, room());
  assert.equal(after.members[1].ready, true);
  assert.equal(after.members[0], before.members[0]);
  assert.equal(after.options, before.options);
});
