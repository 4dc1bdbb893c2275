// A recorded game, which can be asked for its table at any moment.

import { Game, openingTable } from "../table/game.js";

/** @import { Table } from "../messages.js" */
/** @import { Deal } from "../table/game.js" */
/** @import { Rules } from "../table/rules.js" */

export class Recording {
  /** The table after each number of actions. @type {Table[]} */
  tables = [];
  /** When each run was cleared for good. @type {number[]} */
  splits = [];

  /** @param {Deal} deal @param {Rules} rules @param {[number, string][]} actions Each after its time. */
  constructor(deal, rules, actions) {
    let game = new Game(openingTable(deal), rules, deal);
    this.tables.push(game.table);
    this.times = actions.map(([time]) => time);
    for (const [time, action] of actions) {
      game = game.play(action);
      this.tables.push(game.table);
      this.splits = [...game.table.cleared].map((_, run) => this.splits[run] ?? time);
    }
    this.length = this.times.at(-1) ?? 0;
  }

  /** How many actions had been played by then. @param {number} time */
  playedBy(time) {
    return this.times.findLastIndex((at) => at <= time) + 1;
  }
}

/**
 * Par has no clock of its own, so it keeps an even pace.
 * @param {string[]} actions @param {number} length
 * @returns {[number, string][]}
 */
export const evenlyPaced = (actions, length) =>
  actions.map((action, index) => [Math.round((length * (index + 1)) / actions.length), action]);
