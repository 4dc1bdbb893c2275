// Playing by keyboard and screen reader. Each column is a button: choose one to pick its run up, and
// another to put it down.

import { count } from "../ui/words.js";
import { lifts } from "./choices.js";
import { clamp } from "./layout.js";
import { COLUMNS, movable, moveFault } from "./rules.js";
import { describeColumn, describeEnds, nameCards } from "./speech.js";
import { add, setBox } from "./view.js";

/** @import { Hand } from "./hand.js" */

/** Keys belong to a field or a dialog while one has the focus. @param {KeyboardEvent} event */
export const isForTable = ({ target, altKey }) =>
  !altKey &&
  !document.querySelector("dialog[open]") &&
  !(target instanceof Element && target.closest("input, textarea, select, [contenteditable]"));

export class Keyboard {
  #column = 0;
  /** Whether the player has set how many cards to hold, so that it must not be guessed. */
  #counted = false;

  /** @param {Hand} hand @param {AbortSignal} signal Ends the listening. */
  constructor(hand, signal) {
    this.hand = hand;
    const { view } = hand;
    view.field.role = "application";
    view.field.tabIndex = -1;
    view.field.ariaLabel =
      "Card table. Press a column's number, then its target's. ? lists the keys.";
    this.buttons = COLUMNS.map((column) => {
      const button = add(view.field, "button", "column");
      button.dataset.key = `${(column + 1) % 10}`;
      button.addEventListener("click", () => this.#choose(column));
      button.addEventListener("focus", () => this.#focused(column));
      button.addEventListener("blur", () => hand.point(null));
      return button;
    });
    this.stock = add(view.stock, "button", "stock");
    this.stock.addEventListener("click", () => hand.act("deal"));
    view.onLayout = () => this.#label();
    addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!isForTable(event)) return;
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    // Space presses a button that has the focus, except a column's.
    const onButton =
      event.target instanceof Element && event.target.closest("a, button:not(.column)");
    // The code serves layouts, such as French, whose top row gives digits only with Shift.
    const digit = /^\d$/.test(key) ? key : event.code.match(/^Digit(\d)$/)?.[1];
    if (key === "z" && !event.shiftKey) this.hand.act("undo");
    else if (command) return;
    else if (key === "d" || (key === " " && !onButton)) {
      if (!event.repeat) this.hand.act("deal");
    } else if (digit && key !== "?") {
      if (!event.repeat) this.#choose((Number(digit) + 9) % 10);
    } else if (key === "arrowleft" || key === "arrowright") {
      this.buttons[(this.#column + (key === "arrowleft" ? 9 : 1)) % 10].focus();
    } else if (key === "arrowup" || key === "arrowdown") this.#recount(key === "arrowup" ? 1 : -1);
    else if (key === "escape" && this.hand.held) {
      this.hand.putBack();
      this.hand.player.announce("Put back.");
    } else if (key === "r") this.hand.player.announce(describeEnds(this.hand.table));
    else return;
    event.preventDefault();
  }

  /** @param {number} column */
  #focused(column) {
    this.#column = column;
    this.hand.point(column);
    this.#label();
  }

  /** @param {number} column */
  #choose(column) {
    const { hand } = this;
    const { table, held, view } = hand;
    this.buttons[column].focus();
    hand.point(column);
    if (!held) {
      this.#counted = false;
      this.#lift(column, movable(table.face_up[column], view.rules));
    } else if (held.source === column) {
      hand.send();
    } else {
      // Only one part of a run fits on a card, so it need not be counted out. A gap takes it all.
      const fitting = lifts(table.face_up[held.source], view.rules).findLast(
        (cards) => !moveFault(table, view.rules, { ...held, target: column, cards }),
      );
      if (fitting && !this.#counted) hand.lift(held.source, fitting);
      hand.drop(column);
    }
  }

  /** @param {number} change */
  #recount(change) {
    const { table, held, view } = this.hand;
    const source = held?.source ?? this.#column;
    const most = movable(table.face_up[source], view.rules);
    this.#counted = true;
    if (!held) this.buttons[source].focus();
    this.#lift(source, held ? clamp(held.cards + change, 1, most) : 1);
  }

  /** @param {number} source @param {number} cards */
  #lift(source, cards) {
    const { hand } = this;
    if (!hand.lift(source, cards)) return;
    const columns = hand.targets.map((target) => target + 1).join(", ");
    const held = nameCards(hand.table.face_up[source].slice(-cards));
    hand.player.announce(
      `Holding ${held}. ${columns ? `Fits column ${columns}` : "Fits no column"}.`,
    );
  }

  #label() {
    const { table, view } = this.hand;
    const { field, width } = view.layout;
    this.buttons.forEach((button, column) => {
      button.ariaLabel = describeColumn(table, column);
      const last = view.layout.around(table, column);
      button.style.setProperty("--foot", `${last.y + last.height - field.y}px`);
      button.tabIndex = column === this.#column ? 0 : -1;
      setBox(button, { x: view.layout.left(column) - field.x, y: 0, width, height: field.height });
    });
    this.stock.ariaLabel = `Deal. ${count(table.deals, "deal")} left`;
    view.cleared.role = "img";
    view.cleared.ariaLabel = `${count(table.cleared.length, "run")} cleared`;
  }
}
