// A game, played from what is known of its deal. A racer knows only the cards that have
// turned up so far; a replay knows them all.

import {
  COLUMNS,
  DEALS,
  dealFault,
  follows,
  fullRun,
  height,
  hiddenCards,
  isWon,
  moveFault,
  RANKS,
  readMove,
  runLength,
  UNSEEN,
  undoFault,
} from "./rules.js";

/** @import { Step, Table } from "../net/messages.js" */
/** @import { Fault, Rules } from "./rules.js" */
/** @typedef {{ step: Step, earlier: Past } | null} Past */
/** @typedef {{ columns: (string | null)[][], stock: (string | null)[] }} Deal The cards as they first lay, as far as they are known. */

/** @param {Deal} deal @param {Rules} rules @returns {Table} */
export const openingTable = (deal, { goal }) => ({
  face_up: deal.columns.map((cards) => [cards.at(-1) ?? UNSEEN]),
  face_down: deal.columns.map((cards) => cards.length - 1),
  deals: DEALS,
  cleared: "",
  moves: 0,
  goal,
});

/** @returns {Deal} */
export const unseenDeal = () => ({ columns: COLUMNS.map(() => []), stock: [] });

/** Where in the stock a column's next card lies. @param {Table} table @param {number} column */
const stockIndex = (table, column) => (DEALS - table.deals) * COLUMNS.length + column;

/** @param {Table} table @returns {Table} */
const copy = (table) => ({
  ...table,
  face_up: table.face_up.map((cards) => [...cards]),
  face_down: [...table.face_down],
});

/** A game at one moment. `play` returns a new Game, so a wrong prediction is simply discarded. */
export class Game {
  /**
   * @param {Table} table
   * @param {Rules} rules
   * @param {Deal} deal Shared by all moments of the game, and only ever added to.
   * @param {Past} past It may be shorter than `undos`: a snapshot holds only the latest steps.
   * @param {number} undos
   */
  constructor(table, rules, deal, past = null, undos = 0) {
    this.table = table;
    this.rules = rules;
    this.deal = deal;
    this.past = past;
    this.undos = undos;
  }

  /** @param {string} action @returns {Fault | null} */
  fault(action) {
    if (isWon(this.table)) return "game_won";
    const move = readMove(action);
    if (move) return moveFault(this.table, this.rules, move);
    if (action === "deal") return dealFault(this.table, this.rules);
    return this.undos ? null : undoFault(this.table, this.rules);
  }

  /** @param {string} action A legal one. */
  play(action) {
    if (action === "undo") return this.#undone(this.#takeBack());
    const table = copy(this.table);
    const move = readMove(action);
    if (move) {
      table.face_up[move.target].push(...table.face_up[move.source].splice(-move.cards));
      table.moves += 1;
    } else {
      for (const column of COLUMNS) {
        table.face_up[column].push(this.deal.stock[stockIndex(table, column)] ?? UNSEEN);
      }
      table.deals -= 1;
    }
    for (const column of move ? [move.source, move.target] : COLUMNS) this.#settle(table, column);
    return this.#advanced(action, table);
  }

  /**
   * Go on to the table that the server says an action led to, and remember the cards it showed, so
   * that after an undo they turn up again without a wait.
   * @param {string} action @param {Table} table
   */
  learn(action, table) {
    if (action === "undo") return this.#undone(table);
    const [, turned, cleared] = this.#step(action, table);
    for (const column of turned) {
      this.deal.columns[column][table.face_down[column]] = table.face_up[column][0];
    }
    for (const column of action === "deal" ? COLUMNS : []) {
      const [card] = table.face_up[column].slice(-1);
      if (!cleared.includes(column)) this.deal.stock[stockIndex(this.table, column)] = card;
    }
    return this.#advanced(action, table);
  }

  /** Clear a finished run, and turn an uncovered card. @param {Table} table @param {number} column */
  #settle(table, column) {
    const cards = table.face_up[column];
    if (runLength(cards, follows) === RANKS.length) {
      table.cleared += cards.splice(-RANKS.length)[0][1];
    }
    if (!cards.length && table.face_down[column]) {
      table.face_down[column] -= 1;
      cards.push(this.deal.columns[column][table.face_down[column]] ?? UNSEEN);
    }
  }

  /** @param {string} action A move or a deal. @param {Table} table The table after it. @returns {Step} */
  #step(action, table) {
    const move = readMove(action);
    const turned = (move ? [move.source, move.target] : COLUMNS).filter(
      (column) => table.face_down[column] < this.table.face_down[column],
    );
    // A column that took cards and is no taller for it has cleared a run.
    const cleared = (move ? [move.target] : COLUMNS).filter(
      (column) => height(table, column) <= height(this.table, column),
    );
    return [action, turned, cleared];
  }

  /** @param {string} action @param {Table} table */
  #advanced(action, table) {
    if (this.rules.no_peeking && hiddenCards(table) < hiddenCards(this.table)) {
      return new Game(table, this.rules, this.deal);
    }
    const past = { step: this.#step(action, table), earlier: this.past };
    return new Game(table, this.rules, this.deal, past, this.undos + 1);
  }

  /** @param {Table} table */
  #undone(table) {
    return new Game(table, this.rules, this.deal, this.past?.earlier ?? null, this.undos - 1);
  }

  #takeBack() {
    const table = copy(this.table);
    table.moves += 1;
    if (!this.past) return table;
    const [action, turned, cleared] = this.past.step;
    for (const column of turned) {
      table.face_up[column].pop();
      table.face_down[column] += 1;
    }
    for (const column of [...cleared].reverse()) {
      table.face_up[column].push(...fullRun(table.cleared.slice(-1)));
      table.cleared = table.cleared.slice(0, -1);
    }
    const move = readMove(action);
    if (move) {
      table.face_up[move.source].push(...table.face_up[move.target].splice(-move.cards));
    } else {
      for (const cards of table.face_up) cards.pop();
      table.deals += 1;
    }
    return table;
  }
}
