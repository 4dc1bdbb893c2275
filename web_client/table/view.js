// A table on the screen. It draws whatever table it is given, and animates the difference.

import { COLUMNS, DEALS, height, movable, RANKS, RUNS_TO_WIN } from "../game/rules.js";
import { t } from "../state/text.js";
import { clamp, Layout } from "./layout.js";
import { CLEARED, pilesOf, rearrange, STOCK } from "./piles.js";
import { Sprite } from "./sprite.js";
import { webPose } from "./web.js";

/** @import { Table } from "../net/messages.js" */
/** @import { Box, Spot } from "./layout.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Leg } from "./sprite.js" */
/** @typedef {{ column: number, cards?: number, kind: string, toward?: number }} Mark An outline. */

const IN_FLIGHT = 200;
const CARRIED = 500;
const FRAME_MS = 1000 / 60;
/** After an input Chromium may draw at once, and give that frame the time of the one before. */
const SHORTEST_FRAME_MS = 2;
const LANDING_MS = 190;

/** The table that is shown until the cards are dealt. @type {Readonly<Table>} */
export const BARE_TABLE = Object.freeze({
  face_up: COLUMNS.map(() => []),
  face_down: COLUMNS.map(() => 0),
  deals: DEALS,
  cleared: "",
  moves: 0,
  goal: RUNS_TO_WIN,
});

/** A game that is taken up again is not dealt out a second time. @param {Table} table */
const isFresh = (table) => !table.moves && table.deals === BARE_TABLE.deals;

/** @template {keyof HTMLElementTagNameMap} T @param {Element} parent @param {T} tag @param {string} className */
export function add(parent, tag, className) {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  return element;
}

/** @param {HTMLElement} element @param {Box} box */
export function setBox({ style }, { x, y, width, height }) {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

export class TableView {
  /** @type {Table | null} */
  table = null;
  /** Called when the cards have been laid out anew. */
  onLayout = () => {};
  /** @type {Sprite[][]} */
  #piles = [];
  /** @type {{ sprites: Sprite[], x: number, y: number, step: number } | null} */
  #carried = null;
  /** @type {Mark[]} */
  #marks = [];
  #frame = 0;
  #lastFrameAt = 0;
  #calm = matchMedia("(prefers-reduced-motion: reduce)");
  #resizes = new ResizeObserver(() => this.#resize());

  /**
   * The style sheet places the field, the stock and the cleared runs; the cards follow them.
   * @param {HTMLElement} host @param {Rules} rules
   */
  constructor(host, rules) {
    this.host = host;
    this.rules = rules;
    this.field = add(host, "div", "table-field");
    this.stock = add(host, "div", "table-stock");
    this.cleared = add(host, "div", "table-cleared");
    this.cleared.role = "img";
    this.cards = add(host, "div", "table-cards");
    this.cards.ariaHidden = "true";
    this.slots = add(this.cards, "div", "table-slots");
    this.outlines = add(this.cards, "div", "table-marks");
    this.layout = this.#measure();
    // A wider window can move the piles without resizing them, so their container is observed too.
    for (const part of [this.field, this.stock, this.cleared, this.cards])
      this.#resizes.observe(part);
  }

  destroy() {
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
    this.host.replaceChildren();
  }

  /** @param {Table} table @param {boolean} animate */
  show(table, animate = true) {
    const opening = !this.table || this.table === BARE_TABLE;
    this.table = table;
    const faces = pilesOf(table);
    const create = () => new Sprite(this.cards, this.layout.inStock(4));
    const { piles, origins } = rearrange(this.#piles, faces, create);
    this.#piles = piles;
    const still = !animate || this.#calm.matches || (opening && !isFresh(table));
    const clearing = piles[CLEARED].some((sprite) => origins.has(sprite));

    piles.forEach((sprites, pile) => {
      sprites.forEach((sprite, index) => {
        const origin = origins.get(sprite);
        const home = this.#home(table, pile, index);
        const legs = this.#route(table, { pile, index, origin, opening, clearing }, origins);
        const flipAfter = origin === undefined && clearing ? 2 * LANDING_MS : legs[0].wait;
        sprite.turn(faces[pile][index], this.layout.detail, still ? null : flipAfter);
        this.#dress(sprite, table, pile, index);
        if (this.#carried?.sprites.includes(sprite)) return;
        const moved = home.x !== sprite.home.x || home.y !== sprite.home.y;
        if (still || (opening && pile >= STOCK)) sprite.put(home, index + 1);
        else if (moved || origin !== undefined) sprite.fly(legs);
        sprite.restIn(index + 1);
      });
    });
    this.cleared.dataset.runs = `${table.cleared.length}`;
    this.cleared.ariaLabel = t("table-runs", { runs: table.cleared.length, goal: this.rules.goal });
    this.mark(this.#marks);
    this.onLayout();
    this.#wake();
  }

  /** Replace the outlines on the table. @param {Mark[]} marks */
  mark(marks) {
    this.#marks = marks;
    this.outlines.replaceChildren();
    const { table, layout } = this;
    if (!table) return;
    for (const { column, cards, kind, toward } of marks) {
      const box =
        column === STOCK
          ? layout.spanning(layout.inStock(0), layout.inStock(table.deals - 1))
          : layout.around(table, column, cards);
      const outline = add(this.outlines, "div", `mark ${kind}`);
      setBox(outline, box);
      if (toward === undefined) continue;
      const { x, y } = layout.inColumn(table, toward, height(table, toward));
      outline.style.setProperty("--journey", `${x - box.x}px ${y - box.y}px`);
    }
  }

  /**
   * Hold a column's last cards with the first one's corner at a point. The next frame draws them.
   * @param {number} column @param {number} cards @param {number} x @param {number} y
   */
  carry(column, cards, x, y) {
    if (!this.table) return;
    const sprites = this.#carried?.sprites ?? this.#piles[column].slice(-cards);
    // Only the last card casts the shadow, which spares repainting the others.
    sprites.at(-1)?.element.classList.toggle("held", true);
    this.#carried = { sprites, x, y, step: this.layout.steps(this.table, column).up };
    this.#wake();
  }

  /** Let carried cards fly to where the table has them. */
  release() {
    const sprites = this.#carried?.sprites ?? [];
    this.#carried = null;
    sprites.forEach((sprite, order) => {
      sprite.element.classList.toggle("held", false);
      const pile = this.#piles.findIndex((members) => members.includes(sprite));
      if (!this.table || pile < 0) return;
      const index = this.#piles[pile].indexOf(sprite);
      const to = this.#home(this.table, pile, index);
      if (this.#calm.matches) sprite.put(to, index + 1);
      else sprite.fly([{ to, wait: 0, ms: LANDING_MS, layer: CARRIED + order }]);
      sprite.restIn(index + 1);
    });
    this.#wake();
  }

  /** Shake a column's last cards, to say no. @param {number} column @param {number} cards */
  shake(column, cards) {
    if (this.#calm.matches) return;
    const translate = ["0", "-4px", "4px", "-3px", "2px", "0"];
    for (const { element } of this.#piles[column].slice(-cards))
      element.animate({ translate }, 280);
  }

  /** Spin the cleared runs out into a web. */
  celebrate() {
    if (this.#calm.matches) return;
    this.cards.classList.add("celebrating");
    this.#piles[CLEARED].forEach((sprite, index) => {
      const [run, rank] = [Math.floor(index / RANKS.length), index % RANKS.length];
      const bearing = (run * RANKS.length) / this.#piles[CLEARED].length;
      const layer = IN_FLIGHT + RANKS.length - rank;
      const wait = (RANKS.length - rank) * 45 + run * 14;
      sprite.restIn(layer);
      sprite.fly([
        { to: sprite.home, wait: 0, ms: 420 },
        { to: webPose(this.layout, bearing, rank, 0), wait, ms: 620, layer },
        { to: webPose(this.layout, bearing, rank, 1), wait: 0, ms: 1100, layer },
      ]);
    });
    this.#wake();
  }

  /** @param {Table} table @param {number} pile @param {number} index @returns {Spot} */
  #home(table, pile, index) {
    if (pile === STOCK) return this.layout.inStock(Math.floor(index / COLUMNS.length));
    if (pile === CLEARED) return this.layout.inCleared(Math.floor(index / RANKS.length));
    return this.layout.inColumn(table, pile, index);
  }

  /**
   * The way that a card takes to its place. `origin` is undefined if it stays in its pile.
   * @param {Table} table
   * @param {{ pile: number, index: number, origin?: number, opening: boolean, clearing: boolean }} card
   * @param {Map<Sprite, number>} origins
   * @returns {Leg[]}
   */
  #route(table, { pile, index, origin, opening, clearing }, origins) {
    const to = this.#home(table, pile, index);
    if (origin === undefined) return [{ to, wait: clearing ? LANDING_MS : 0, ms: LANDING_MS }];
    const layer = IN_FLIGHT + index;
    if (pile === CLEARED) {
      // The run first comes together under its King, and then leaves from the Ace up.
      const rank = index % RANKS.length;
      const run = this.#piles[CLEARED].slice(index - rank, index - rank + RANKS.length);
      const lying = run.filter(
        (sprite) => origins.get(sprite) === origins.get(run[run.length - 1]),
      );
      const [end, above = end] = lying.map((sprite) => sprite.pose);
      const below = run.length - lying.length - rank;
      const y = end.y + below * Math.max(end.y - above.y, this.layout.indexHeight / 2);
      const joined = below > 0 ? { ...end, y } : run[rank].pose;
      return [
        { to: joined, wait: 0, ms: LANDING_MS, layer: IN_FLIGHT - rank },
        { to, wait: rank * 24, ms: 340, layer },
      ];
    }
    if (origin === STOCK) {
      return [
        { to, wait: opening ? (index * COLUMNS.length + pile) * 9 : pile * 26, ms: 280, layer },
      ];
    }
    const { x, y } = this.#piles[pile][index].pose;
    const ms = clamp(120 + Math.hypot(to.x - x, to.y - y) / 5, 140, 280);
    return [{ to, wait: 0, ms, layer }];
  }

  /** @param {Sprite} sprite @param {Table} table @param {number} pile @param {number} index */
  #dress({ element, face }, table, pile, index) {
    const covering = this.#piles[pile].length - 1 - index;
    const inColumn = pile < STOCK;
    const packet = pile === STOCK ? COLUMNS.length : RANKS.length;
    const fit =
      inColumn && covering ? this.layout.steps(table, pile).up / this.layout.indexHeight : 1;
    const stuck = inColumn && covering >= movable(table.face_up[pile], this.rules);
    element.classList.toggle("dim", Boolean(face) && stuck);
    element.classList.toggle("buried", !inColumn && covering % packet > 0);
    element.style.setProperty("--fit", face ? Math.min(fit, 1).toFixed(2) : "1");
    const { field } = this.layout;
    const foot = this.#home(table, pile, index).y + this.layout.height;
    const cut = inColumn ? foot - field.y - field.height : 0;
    element.classList.toggle("cut", cut > 1);
    if (cut > 1) element.style.setProperty("--cut", `${cut}px`);
    element.dataset.pile = inColumn ? `${pile + 1}` : pile === STOCK ? "stock" : "cleared";
    element.dataset.index = `${index}`;
    element.dataset.card = face ?? "";
  }

  #measure() {
    const origin = this.cards.getBoundingClientRect();
    const [field, stock, cleared] = [this.field, this.stock, this.cleared].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return { x: x - origin.x, y: y - origin.y, width, height };
    });
    const layout = new Layout(field, stock, cleared);
    this.cards.style.setProperty("--card-width", `${layout.width}px`);
    this.cards.style.setProperty("--card-height", `${layout.height}px`);
    this.cards.style.setProperty("--card-scale", `${layout.width / 100}`);
    this.slots.replaceChildren();
    const slots = [
      ...COLUMNS.map((column) => layout.around(BARE_TABLE, column)),
      layout.spanning(layout.inCleared(0), layout.inCleared(RUNS_TO_WIN - 1)),
      layout.spanning(layout.inStock(0), layout.inStock(0)),
    ];
    for (const box of slots) setBox(add(this.slots, "div", "slot"), box);
    return layout;
  }

  #resize() {
    const { field, stock, cleared } = this.layout;
    this.layout = this.#measure();
    const now = [this.layout.field, this.layout.stock, this.layout.cleared];
    const changed = JSON.stringify([field, stock, cleared]) !== JSON.stringify(now);
    if (this.table && changed) this.show(this.table, false);
  }

  #wake() {
    if (this.#frame) return;
    this.#lastFrameAt = 0;
    this.#frame = requestAnimationFrame((now) => this.#draw(now));
  }

  /** The one frame loop, which sleeps while nothing moves. @param {number} now */
  #draw(now) {
    const ms = this.#lastFrameAt ? Math.max(now - this.#lastFrameAt, SHORTEST_FRAME_MS) : FRAME_MS;
    this.#lastFrameAt = now;
    let moving = this.#drawCarried(ms);
    for (const sprite of this.#piles.flat()) moving = sprite.advance(ms) || moving;
    this.#frame = moving ? requestAnimationFrame((next) => this.#draw(next)) : 0;
    this.cards.classList.toggle("moving", moving);
  }

  /** The first card stays under the finger, and the rest swing after it. @param {number} ms */
  #drawCarried(ms) {
    if (!this.#carried) return false;
    const { sprites, y, step } = this.#carried;
    const slack = this.#calm.matches ? 0 : Math.exp(-ms / 11);
    let { x } = this.#carried;
    sprites.forEach((sprite, order) => {
      x = Math.round(order ? x + (sprite.pose.x - x) * slack : x);
      // A card that is unrotated and on whole pixels is drawn without resampling.
      const pose = { x, y: Math.round(y + order * step), scale: 1 };
      sprite.put(pose, CARRIED + order);
    });
    return true;
  }
}
