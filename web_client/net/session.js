/** @import { Entered, Profile, RoomView, Row, Said } from "../messages.js" */
/** @import { Entrance } from "./answers.js" */
/** @import { Refused, Socket } from "./socket.js" */
import { Signal } from "./signal.js";

const CHAT_LINES = 200;
const REJOIN_MS = 1000;

/**
 * @template T
 * @returns {Signal<T | null>}
 */
const empty = () => new Signal(/** @type {T | null} */ (null));

/** Who I am and which room I am in, kept true across reconnects. */
export class Session {
  /** Null until the first `welcome`. @type {Signal<Profile | null>} */
  profile = empty();
  /** @type {Signal<RoomView | null>} */
  room = empty();
  /** The latest row of each racer, in no order. @type {Signal<Row[]>} */
  rows = new Signal(/** @type {Row[]} */ ([]));
  /** How I came into the room. @type {Signal<Entered | null>} */
  entry = empty();
  /** Why I am out of my room without having asked. @type {Signal<{code: string, message: string} | null>} */
  left = empty();
  /** What was said in this room since I came. @type {Signal<Said[]>} */
  chat = new Signal(/** @type {Said[]} */ ([]));
  /** False while the server cannot store moves. */
  storing = new Signal(true);

  /** Counts my entrances and exits, so that a late answer to an old one changes nothing. */
  #moves = 0;

  /**
   * @param {Socket} socket
   * @param {Signal<string[]>} muted the players whom I do not hear
   */
  constructor(socket, muted) {
    this.muted = muted;
    this.socket = socket;
    socket.on("welcome", ({ profile }) => {
      this.profile.value = profile;
      this.storing.value = true;
      this.#rejoin(this.#moves);
    });
    for (const type of /** @type {const} */ (["profile", "outcome"])) {
      socket.on(type, ({ profile }) => {
        this.profile.value = profile;
      });
    }
    socket.on("room", ({ room, rows }) => {
      this.rows.value = rows;
      this.room.value = room;
    });
    socket.on("progress", ({ race, rows }) => {
      if (race !== this.room.value?.race?.id) return;
      const bySeat = new Map([...this.rows.value, ...rows].map((row) => [row[0], row]));
      this.rows.value = [...bySeat.values()];
    });
    socket.on("entered", (entry) => {
      if (entry.code !== this.entry.value?.code) this.chat.value = [];
      this.storing.value = true;
      this.left.value = null;
      this.entry.value = entry;
    });
    socket.on("said", (said) => {
      if (this.#hears(said)) this.chat.value = [...this.chat.value.slice(1 - CHAT_LINES), said];
    });
    socket.on("left", (left) => this.#forgetRoom(left));
    socket.on("storage", ({ working }) => {
      this.storing.value = working;
    });
  }

  /** My player id, or "" before `welcome`. */
  get player() {
    return this.profile.value?.player ?? "";
  }

  /** My seat in the room's current race, if I have one. */
  get seat() {
    if (this.entry.value?.watching) return null;
    const racers = this.room.value?.race?.racers ?? [];
    return (
      racers.find(({ player, kind }) => player === this.player && kind !== "ghost")?.seat ?? null
    );
  }

  /** Whether leaving now would stop a game of mine. Practice and the daily wait instead. */
  get racing() {
    const { kind, phase } = this.room.value ?? {};
    if (!this.entry.value || kind === "practice" || kind === "daily") return false;
    if (phase !== "countdown" && phase !== "racing") return false;
    const mine = this.seat;
    return this.rows.value.some(([seat, , status]) => seat === mine && status === "racing");
  }

  /** Whether I hold a place that others count on: in a host's room, or in a race yet to start. */
  get expected() {
    const [room, entry] = [this.room.value, this.entry.value];
    if (!room || !entry || entry.watching) return false;
    if (room.kind === "hosted") return true;
    const me = room.members.find(({ player }) => player === this.player);
    return room.kind === "quick" && room.phase === "lobby" && Boolean(me?.seated);
  }

  /**
   * Whether a code, however it was typed, is one of my room's.
   * @param {string} code
   */
  isIn(code) {
    const entry = this.entry.value;
    const codes = [entry?.code, entry?.invitation?.code, entry?.invitation?.watch_code];
    return codes.includes(code.toUpperCase().replace(/[\s-]/g, ""));
  }

  /**
   * Enter a room, which leaves the one before. Rejects with `Refused`.
   * @param {Entrance} entrance
   */
  enter(entrance) {
    this.#moves++;
    return this.socket.request(entrance);
  }

  /** Leave the room, which stops a running race of mine. Offline, I merely do not come back. */
  leave() {
    const move = ++this.#moves;
    const forget = () => move === this.#moves && this.#forgetRoom(null);
    forget();
    // News of the room may still be on its way, so it is forgotten again once I am out.
    if (this.socket.status.value === "open")
      this.socket.request({ t: "leave" }).then(forget, forget);
  }

  /**
   * Hide what a player says, or with "all" what everyone does; or hear them again.
   * @param {string} player
   */
  toggleMute(player) {
    const muted = this.muted.value;
    this.muted.value = muted.includes(player)
      ? muted.filter((other) => other !== player)
      : [...muted, player];
    this.chat.value = this.chat.value.filter((said) => this.#hears(said));
  }

  /** @param {Said} said */
  #hears({ player }) {
    return (
      player === this.player ||
      !this.muted.value.some((muted) => muted === player || muted === "all")
    );
  }

  /** @param {number} move */
  async #rejoin(move) {
    const entry = this.entry.value;
    if (!entry || move !== this.#moves) return;
    // The room may have forgotten me meanwhile, and must not deal me in unless I had asked.
    const me = this.room.value?.members.find(({ player }) => player === this.player);
    const [code, seated] = [entry.code, Boolean(me?.seated || me?.waiting)];
    try {
      await this.socket.request(
        entry.watching ? { t: "watch", code } : { t: "join", code, seated },
      );
    } catch (error) {
      const refusal = /** @type {Refused} */ (error);
      // After `offline`, the next `welcome` tries again.
      if (refusal.code === "offline" || move !== this.#moves) return;
      if (refusal.code !== "unavailable") return this.#forgetRoom(refusal);
      this.storing.value = false;
      setTimeout(() => this.#rejoin(move), REJOIN_MS);
    }
  }

  /** @param {{code: string, message: string} | null} reason */
  #forgetRoom(reason) {
    this.left.value = reason;
    this.entry.value = null;
    this.room.value = null;
    this.rows.value = [];
  }
}
