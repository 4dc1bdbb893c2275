// Where every card lies, worked out from the table and the room on the screen. Presses are matched
// to these places and never to the elements, so a moving card can be played as if it had arrived.

import { COLUMNS, height, RUNS_TO_WIN } from "../game/rules.js";
import { INDEX_HEIGHT } from "./faces.js";

/** @import { Table } from "../net/messages.js" */
/** @import { Detail } from "./faces.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {{ x: number, y: number, scale: number }} Spot A card's top left corner, and size. */

export const CARD_SHAPE = 1.4;
const NARROWEST_FULL_FACE = 68;
const THINNEST_BACK = 2;
const STOCK_PACKETS = 5;

export class Layout {
  /** @param {Box} field @param {Box} stock @param {Box} cleared */
  constructor(field, stock, cleared) {
    this.field = field;
    this.stock = stock;
    this.cleared = cleared;
    this.pitch = Math.min(field.width / COLUMNS.length, field.height / 4.4);
    this.width = Math.max(1, Math.round(this.pitch - Math.max(2, this.pitch * 0.15 - 5)));
    this.height = Math.round(this.width * CARD_SHAPE);
    /** @type {Detail} */
    this.detail = this.width < NARROWEST_FULL_FACE ? "plain" : "full";
    this.indexHeight = this.width * INDEX_HEIGHT[this.detail];
  }

  /** @param {number} column */
  left(column) {
    const { x, width } = this.field;
    return Math.round(x + width / 2 + (column - 4.5) * this.pitch - this.width / 2);
  }

  /**
   * How far apart a column's cards lie. To fit, a long column shrinks these in turn: the space
   * between its backs, spare space under each index, the foot of its last card, and the size of its
   * indexes.
   * @param {Table} table
   * @param {number} column
   */
  steps(table, column) {
    const backs = table.face_down[column];
    const faces = Math.max(table.face_up[column].length - 1, 0);
    const room = this.field.height - this.height;
    // If there is height to spare, cards show more than their rank and suit, to be easier to tap.
    const widest = this.width * (this.detail === "plain" ? 0.72 : 0.41);
    const roomy = clamp(this.field.height / 19, this.indexHeight, widest);
    const down = clamp((room - faces * roomy) / (backs || 1), THINNEST_BACK, roomy * 0.36);
    const rest = room - backs * down;
    const foot = this.height - this.indexHeight * 1.15;
    const tight = Math.min(this.indexHeight, (rest + foot) / (faces || 1));
    return { down, up: clamp(rest / (faces || 1), tight, roomy) };
  }

  /** @param {Table} table @param {number} column @param {number} index From the first back. */
  inColumn(table, column, index) {
    const { down, up } = this.steps(table, column);
    const backs = Math.min(index, table.face_down[column]);
    const y = Math.round(this.field.y + backs * down + (index - backs) * up);
    return { x: this.left(column), y, scale: 1 };
  }

  /** The box round a column's last cards, or its gap. @param {Table} table @param {number} column */
  around(table, column, cards = 1) {
    const size = height(table, column);
    const { x, y } = this.inColumn(table, column, Math.max(size - cards, 0));
    const foot = this.inColumn(table, column, Math.max(size - 1, 0)).y + this.height;
    const floor = this.field.y + this.field.height;
    return { x, y, width: this.width, height: Math.min(foot, floor) - y };
  }

  /** @param {number} packet Ten cards make one deal. */
  inStock(packet) {
    return this.#fanned(this.stock, packet, STOCK_PACKETS, 0.24);
  }

  /** @param {number} run */
  inCleared(run) {
    return this.#fanned(this.cleared, run, RUNS_TO_WIN, 1.1);
  }

  /** The box round a fan of cards. @param {Spot} first @param {Spot} last */
  spanning({ x, y, scale }, last) {
    return { x, y, width: last.x - x + this.width * scale, height: this.height * scale };
  }

  /** The nearest column. @param {number} x */
  columnAt(x) {
    const column = Math.round((x - this.left(0) - this.width / 2) / this.pitch);
    return clamp(column, 0, COLUMNS.length - 1);
  }

  /**
   * The cards that a press picks up. A press just below a column picks up its last card.
   * @param {Table} table @param {number} x @param {number} y
   * @returns {{ source: number, cards: number } | null}
   */
  cardsAt(table, x, y) {
    const source = this.columnAt(x);
    const size = height(table, source);
    const last = this.around(table, source);
    const beside = Math.abs(x - last.x - this.width / 2) > this.pitch * 0.75;
    if (!size || beside || y > last.y + last.height + this.indexHeight) return null;
    let index = size - 1;
    while (index > 0 && this.inColumn(table, source, index).y > y) index -= 1;
    return { source, cards: size - index };
  }

  /**
   * @param {Box} box @param {number} index @param {number} count
   * @param {number} widest The most that one card shows of itself, in widths.
   * @returns {Spot}
   */
  #fanned(box, index, count, widest) {
    const width = Math.min(this.width, box.height / CARD_SHAPE, box.width * 0.62);
    const step = Math.min(width * widest, (box.width - width) / (count - 1));
    return {
      x: Math.round(box.x + (box.width - width - step * (count - 1)) / 2 + index * step),
      y: Math.round(box.y + (box.height - width * CARD_SHAPE) / 2),
      scale: width / this.width,
    };
  }
}

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
