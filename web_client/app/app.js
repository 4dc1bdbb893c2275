/** @import { Entrance, Request } from "../net/answers.js" */
/** @import { Question } from "../ui/dialog.js" */
import { Session } from "../net/session.js";
import { Signal } from "../net/signal.js";
import { Refused, Socket } from "../net/socket.js";
import { Seat } from "../race/seat.js";
import { Sound } from "../table/sound.js";
import { preferences } from "./preferences.js";
import { Router } from "./router.js";

const TOAST_MS = 4500;

/** Everything that lives as long as the page. Components reach it with `useApp()`. */
export class App {
  socket = new Socket(`${location.origin.replace("http", "ws")}/ws`);
  session = new Session(this.socket, preferences.mutedPlayers);
  seat = new Seat(this.session);
  sound = new Sound();
  router = new Router();
  /** The toast on show. */
  notice = new Signal(/** @type {{text: string} | null} */ (null));
  /** The question on show. */
  question = new Signal(/** @type {(Question & {answer: (yes: boolean) => void}) | null} */ (null));

  /**
   * Say something for a few seconds.
   * @param {string} text
   */
  toast(text) {
    const notice = { text };
    this.notice.value = notice;
    setTimeout(() => {
      if (this.notice.value === notice) this.notice.value = null;
    }, TOAST_MS);
  }

  /**
   * Ask before doing what cannot be taken back.
   * @param {Question} question
   * @returns {Promise<boolean>}
   */
  confirm(question) {
    this.question.value?.answer(false);
    return new Promise((resolve) => {
      const answer = (/** @type {boolean} */ yes) => {
        this.question.value = null;
        resolve(yes);
      };
      this.question.value = { ...question, answer };
    });
  }

  /**
   * Wait for the server. A refusal is shown as a toast, and gives null.
   * @template T
   * @param {Promise<T>} answer
   */
  async attempt(answer) {
    try {
      return await answer;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.toast(error.message);
      return null;
    }
  }

  /**
   * Ask the server for something whose effect shows by itself.
   * @template {Request} R
   * @param {R} request
   */
  ask(request) {
    return this.attempt(this.socket.request(request));
  }

  /** Whether I may leave my room: at once, unless that would stop a race of mine. */
  async mayLeave() {
    if (!this.session.racing) return true;
    return this.confirm({
      title: "Leave this race?",
      text: "Your game stops where it is, and you cannot take it up again in this race.",
      yes: "Leave the race",
      no: "Keep racing",
    });
  }

  /**
   * Enter a room and show it.
   * @param {Entrance} entrance
   * @param {{replace?: boolean}} [how]
   */
  async enter(entrance, how) {
    if (!(await this.mayLeave())) return;
    const entry = await this.attempt(this.session.enter(entrance));
    if (entry) this.router.go(this.roomAddress, how);
  }

  /** Leave the room and go home. */
  async leave() {
    if (!(await this.mayLeave())) return;
    this.router.go("/");
    this.session.leave();
  }

  /** The page that shows the room that I am in, and brings me back to it after a reload. */
  get roomAddress() {
    const [room, entry] = [this.session.room.value, this.session.entry.value];
    if (!room || !entry) return "/";
    if (room.kind === "practice") return "/practice";
    if (room.kind === "daily") return `/daily?suits=${room.options.suits}&play`;
    return `/${entry.watching ? "watch" : "room"}/${entry.code}`;
  }
}
