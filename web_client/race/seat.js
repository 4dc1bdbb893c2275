// My seat in a race. An action is drawn at once, waits here until the server has stored it, and is
// taken back if the server says no.

import { Signal } from "../net/signal.js";
import { Game, unseenDeal } from "../table/game.js";
import { isWon, SENTENCES } from "../table/rules.js";

/** @import { Ack, Rejected, Snapshot, Table } from "../messages.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Past } from "../table/game.js" */
/**
 * @typedef {object} Sitting
 * @property {string} race
 * @property {Game} stored As the server has it.
 * @property {number} number Of the last stored action.
 * @property {string[]} pending The actions after that one, oldest first.
 * @property {Game} game With the pending actions played: what the page draws.
 * @property {boolean} stopped A stop is stored.
 */
/** @typedef {{ before: Table, action: string, after: Table }} Change */

const CELEBRATION_MS = 3400;

export class Seat {
  sitting = new Signal(/** @type {Sitting | null} */ (null));
  /** The latest action that the server stored. */
  acknowledged = new Signal(/** @type {Change | null} */ (null));
  /** The latest that it refused. */
  rejected = new Signal(/** @type {Rejected | null} */ (null));
  /** True for a moment after a win is stored. */
  celebrating = new Signal(false);

  #generation = 0;
  /** From a dropped link until the next snapshot, actions only gather. */
  #linked = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const { socket } = session;
    socket.on("snapshot", (snapshot) => this.#resume(snapshot));
    socket.on("ack", (ack) => this.#confirm(ack));
    socket.on("rejected", (rejected) => this.#takeBack(rejected));
    socket.status.listen(() => {
      this.#linked = false;
    });
    // A snapshot can come just before its room, which has the rules.
    session.room.listen((room) => {
      const sitting = this.sitting.value;
      if (!room) this.sitting.value = null;
      else if (room.race?.id === sitting?.race)
        Object.assign(sitting?.stored.rules ?? {}, this.#rules());
    });
  }

  /**
   * @param {string} action
   * @returns {string | null} Why not, if the rules refuse it.
   */
  play(action) {
    const sitting = this.sitting.value;
    if (!sitting) return null;
    const fault = action === "stop" ? null : sitting.game.fault(action);
    if (fault) return SENTENCES[fault];
    const pending = [...sitting.pending, action];
    this.#send(sitting.race, sitting.number + pending.length, action);
    this.sitting.value = { ...sitting, pending, game: predict(sitting.game, action) };
    return null;
  }

  #rules() {
    const { mixed_runs = false, deal_on_empty = false } =
      this.session.room.value?.race?.options ?? {};
    return { mixed_runs, deal_on_empty };
  }

  /** @param {string} race @param {number} number @param {string} action */
  #send(race, number, action) {
    if (!this.#linked) return;
    this.session.socket.send({ t: "act", race, generation: this.#generation, number, action });
  }

  /** @param {Snapshot} snapshot */
  #resume({ race, generation, number, foreign, table, history, undos }) {
    const known = this.sitting.value?.race === race ? this.sitting.value : null;
    const mine = known && foreign <= known.number && number >= known.number;
    const pending = mine ? known.pending.slice(number - known.number) : [];
    const stopped = Boolean(
      known?.stopped || (mine && known.pending.at(-1) === "stop" && !pending.length),
    );
    const past = history.reduce((earlier, step) => ({ step, earlier }), /** @type {Past} */ (null));
    const stored = new Game(table, this.#rules(), known?.stored.deal ?? unseenDeal(), past, undos);
    this.#generation = generation;
    this.#linked = true;
    for (const [index, action] of pending.entries()) this.#send(race, number + index + 1, action);
    this.#settle({ race, stored, number, pending, stopped });
  }

  /** @param {Ack} ack */
  #confirm({ number, columns, deals, cleared, moves }) {
    const sitting = this.sitting.value;
    if (!sitting?.pending.length || number !== sitting.number + 1) return;
    const [action, ...pending] = sitting.pending;
    if (action === "stop") {
      this.#settle({ ...sitting, number, pending, stopped: true });
      return;
    }
    const before = sitting.stored.table;
    const after = {
      face_up: [...before.face_up],
      face_down: [...before.face_down],
      deals,
      cleared,
      moves,
    };
    for (const [column, backs, faces] of columns) {
      after.face_down[column] = backs;
      after.face_up[column] = faces;
    }
    this.#settle({ ...sitting, number, pending, stored: sitting.stored.learn(action, after) });
    this.acknowledged.value = { before, action, after };
  }

  /** @param {Rejected} rejected */
  #takeBack(rejected) {
    const sitting = this.sitting.value;
    if (sitting?.race !== rejected.race) return;
    this.#generation = rejected.generation;
    const pending = sitting.pending.slice(0, Math.max(rejected.number - sitting.number - 1, 0));
    this.#settle({ ...sitting, pending });
    this.rejected.value = rejected;
  }

  /** @param {Omit<Sitting, "game">} sitting */
  #settle(sitting) {
    const before = this.sitting.value;
    if (
      before?.race === sitting.race &&
      isWon(sitting.stored.table) &&
      !isWon(before.stored.table)
    ) {
      this.celebrating.value = true;
      setTimeout(() => {
        this.celebrating.value = false;
      }, CELEBRATION_MS);
    }
    this.sitting.value = { ...sitting, game: sitting.pending.reduce(predict, sitting.stored) };
  }
}

/**
 * A card that has turned up since can make a pending action illegal. The server will refuse it.
 * @param {Game} game @param {string} action
 */
const predict = (game, action) =>
  action === "stop" || game.fault(action) ? game : game.play(action);
