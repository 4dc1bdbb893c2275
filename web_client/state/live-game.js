// My game in a race. An action is drawn at once, waits here until the server has stored it, and is
// taken back if the server refuses it.

import { signal } from "@preact/signals";
import { Game, unseenDeal } from "../game/game.js";
import { isWon, rulesOf } from "../game/rules.js";
import { keepUnsent, recallUnsent } from "./unsent.js";

/** @import { Ack, Rejected, Snapshot, Table } from "../net/messages.js" */
/** @import { Session } from "./session.js" */
/** @import { Past } from "../game/game.js" */
/** @import { Fault } from "../game/rules.js" */
/**
 * @typedef {object} MyGame
 * @property {string} race
 * @property {Game} stored As the server has it.
 * @property {number} number Of the last stored action.
 * @property {string[]} pending The actions after that one, oldest first.
 * @property {Game} game With the pending actions played: what the page draws.
 * @property {boolean} stopped A stop is stored.
 */
/** @typedef {{ before: Table, action: string, after: Table }} Change */

const CELEBRATION_MS = 3400;

export class LiveGame {
  current = signal(/** @type {MyGame | null} */ (null));
  /** The latest action that the server stored. */
  acknowledged = signal(/** @type {Change | null} */ (null));
  /** The latest that it refused. */
  rejected = signal(/** @type {Rejected | null} */ (null));
  /** True for a moment after a win is stored. */
  celebrating = signal(false);

  #generation = 0;
  /** False from a lost connection until the next snapshot. Meanwhile actions are queued, not sent. */
  #linked = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const { socket } = session;
    socket.on("snapshot", (snapshot) => this.#resume(snapshot));
    socket.on("ack", (ack) => this.#confirm(ack));
    socket.on("rejected", (rejected) => this.#takeBack(rejected));
    socket.status.subscribe(() => {
      this.#linked = false;
    });
    // A snapshot can come just before its room, which has the rules.
    session.room.subscribe((room) => {
      const mine = this.current.value;
      if (!room) this.current.value = null;
      else if (mine && room.race?.id === mine.race) {
        Object.assign(mine.stored.rules, this.#rules());
        if (mine.pending.length) this.#settle(mine);
      }
    });
    // Waiting actions are sent on return, but by then the race may be over.
    addEventListener("beforeunload", (event) => {
      if (!this.#linked && this.current.value?.pending.length) event.preventDefault();
    });
  }

  /**
   * @param {string} action
   * @returns {Fault | null} Why not, if the rules refuse it.
   */
  play(action) {
    const mine = this.current.value;
    if (!mine) return null;
    const fault = action === "stop" ? null : mine.game.fault(action);
    if (fault) return fault;
    const pending = [...mine.pending, action];
    this.#send(mine.race, mine.number + pending.length, action);
    this.#settle({ ...mine, pending });
    return null;
  }

  #rules() {
    return rulesOf(this.session.room.value?.race?.options);
  }

  /** @param {string} race @param {number} number @param {string} action */
  #send(race, number, action) {
    if (!this.#linked) return;
    this.session.socket.send({ t: "act", race, generation: this.#generation, number, action });
  }

  /** @param {Snapshot} snapshot */
  #resume(snapshot) {
    const { race, generation, number, foreign, table, history, undos } = snapshot;
    const known = this.current.value?.race === race ? this.current.value : null;
    const ours = known && foreign <= known.number && number >= known.number;
    const waiting = ours ? known.pending.slice(number - known.number) : [];
    const pending = known ? waiting : recallUnsent(snapshot);
    const stopped = Boolean(
      known?.stopped || (ours && known.pending.at(-1) === "stop" && !pending.length),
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
    const mine = this.current.value;
    if (!mine?.pending.length || number !== mine.number + 1) return;
    const [action, ...pending] = mine.pending;
    if (action === "stop") {
      this.#settle({ ...mine, number, pending, stopped: true });
      return;
    }
    const before = mine.stored.table;
    const after = {
      ...before,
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
    this.#settle({ ...mine, number, pending, stored: mine.stored.learn(action, after) });
    this.acknowledged.value = { before, action, after };
  }

  /** @param {Rejected} rejected */
  #takeBack(rejected) {
    const mine = this.current.value;
    if (mine?.race !== rejected.race) return;
    this.#generation = rejected.generation;
    const pending = mine.pending.slice(0, Math.max(rejected.number - mine.number - 1, 0));
    this.#settle({ ...mine, pending });
    this.rejected.value = rejected;
  }

  /** @param {Omit<MyGame, "game">} mine */
  #settle(mine) {
    const before = this.current.value;
    if (before?.race === mine.race && isWon(mine.stored.table) && !isWon(before.stored.table)) {
      this.celebrating.value = true;
      setTimeout(() => {
        this.celebrating.value = false;
      }, CELEBRATION_MS);
    }
    let game = mine.stored;
    const steps = mine.pending.map((action) => {
      game = predict(game, action);
      return /** @type {[string, Table]} */ ([action, game.table]);
    });
    keepUnsent(mine.race, mine.number, steps);
    this.current.value = { ...mine, game };
  }
}

/**
 * A card that has turned up since can make a pending action illegal. The server will refuse it.
 * @param {Game} game @param {string} action
 */
const predict = (game, action) =>
  action === "stop" || game.fault(action) ? game : game.play(action);
