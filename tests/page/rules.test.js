// tests/browser/test_prediction.py also holds these rules to the engine's, over whole games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestTarget, isStuck } from "../../web_client/game/choices.js";
import { Game, unseenDeal } from "../../web_client/game/game.js";
import { readMove, rulesOf, score, UNSEEN, writeMove } from "../../web_client/game/rules.js";
import { table } from "./tables.js";

const game = (start, options) => new Game(start, rulesOf(options), unseenDeal());

test("a move is written with columns from 1, and read with columns from 0", () => {
  assert.deepEqual(readMove("10>1x3"), { source: 9, target: 0, cards: 3 });
  assert.equal(writeMove(readMove("2>3")), "2>3");
  assert.equal(readMove("deal"), null);
});

test("an illegal action names its fault", () => {
  const start = game(table(["9S 8H", "TD", "", "5S 2S"], { deals: 1 }));
  const faults = {
    "1>1": "same_column",
    "3>1": "empty_column",
    "2>3x2": "too_few_cards",
    "4>3x2": "not_a_run",
    "1>2x2": "mixed_suits",
    "1>2": "wrong_rank",
    deal: "gap_blocks_deal",
    undo: "nothing_to_undo",
    "1>3": null,
  };
  for (const [action, fault] of Object.entries(faults)) assert.equal(start.fault(action), fault);
});

test("house rules allow mixed runs, and a deal onto a gap", () => {
  const start = table(["9S 8H", "TD", "", "5S 2S"], { deals: 1 });
  assert.equal(game(start, { mixed_runs: true }).fault("1>2x2"), null);
  assert.equal(game(start, { deal_on_empty: true }).fault("deal"), null);
});

test("a finished run clears and scores, and an undo brings it back for a move", () => {
  const start = table(["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS"], { goal: 2 });
  const cleared = game(start).play("2>1");
  assert.deepEqual([cleared.table.cleared, score(cleared.table)], ["S", 599]);
  assert.deepEqual(cleared.play("undo").table, { ...start, moves: 2 });
});

test("a turned card is unseen until the server shows it, and is remembered after an undo", () => {
  const start = game(table(["- 8S", "9S"]));
  assert.deepEqual(start.play("1>2").table.face_up[0], [UNSEEN]);
  const shown = start.learn("1>2", table(["4H", "9S 8S"], { moves: 1 }));
  assert.deepEqual(shown.play("undo").play("1>2").table.face_up[0], ["4H"]);
});

test("with no peeking, a move that turns a card cannot be undone", () => {
  const start = game(table(["- 8S", "9S"]), { undo: "no_peeking" });
  assert.equal(start.play("1>2").fault("undo"), "no_peeking");
});

test("a tap prefers its own suit, then another suit, then a gap", () => {
  const target = (...others) => bestTarget(table(["8S", ...others]), rulesOf(), 0, 1);
  assert.deepEqual(
    [target("", "9H", "9S"), target("", "9H"), target(""), target()],
    [3, 2, 1, undefined],
  );
});

test("a table is stuck only with no move and no deal", () => {
  const stuck = (...start) => isStuck(table(...start), rulesOf());
  assert.deepEqual([stuck([]), stuck(["QS"]), stuck([], { deals: 1 })], [true, false, false]);
});
