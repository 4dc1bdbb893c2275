import assert from "node:assert/strict";
import { test } from "node:test";
import { COLUMNS, height } from "../../web_client/game/rules.js";
import { Layout } from "../../web_client/table/layout.js";
import { table } from "./tables.js";

const CORNER = { x: 0, y: 0, width: 120, height: 50 };
const layoutOf = (width, height) => new Layout({ x: 10, y: 60, width, height }, CORNER, CORNER);
const SCREENS = {
  phone: layoutOf(340, 480),
  sideways: layoutOf(600, 260),
  desktop: layoutOf(1200, 760),
};
const LONG = table([`----- ${"9S ".repeat(30)}`, "-- 9S 8S 7S", ""]);

for (const [name, layout] of Object.entries(SCREENS)) {
  const { field } = layout;

  test(`${name}: ten columns fit side by side`, () => {
    assert.ok(layout.left(0) >= field.x);
    assert.ok(layout.left(9) + layout.width <= field.x + field.width);
    for (const column of COLUMNS.slice(1))
      assert.ok(layout.left(column) > layout.left(column - 1) + layout.width);
  });

  test(`${name}: a long column tightens until its last card's index is on the table`, () => {
    assert.ok(layout.steps(LONG, 0).up < layout.steps(LONG, 1).up);
    const last = layout.inColumn(LONG, 0, height(LONG, 0) - 1);
    assert.ok(last.y + layout.indexHeight <= field.y + field.height);
  });

  test(`${name}: a press takes the card under it, with those that lie on it`, () => {
    for (const index of [2, 3, 4]) {
      const { x, y } = layout.inColumn(LONG, 1, index);
      assert.deepEqual(layout.cardsAt(LONG, x + 5, y + 1), { source: 1, cards: 5 - index });
    }
  });

  test(`${name}: a press on a gap, or far below a column, takes nothing`, () => {
    assert.equal(layout.cardsAt(LONG, layout.left(2) + 5, field.y + 5), null);
    assert.equal(layout.cardsAt(LONG, layout.left(3) + 5, field.y + field.height), null);
  });
}

test("narrow cards get plain faces", () => {
  assert.deepEqual([SCREENS.phone.detail, SCREENS.desktop.detail], ["plain", "full"]);
});
