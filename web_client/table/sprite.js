// One card on the screen: its element, its flight and its flip.

import { faceMarkup } from "./faces.js";

/** @import { Detail } from "./faces.js" */
/** @import { Spot } from "./layout.js" */
/** @typedef {Spot & { angle?: number }} Pose */
/** @typedef {{ to: Pose, wait: number, ms: number, layer?: number }} Leg One stretch of a flight. */

const FLIP_MS = 170;

/** @param {number} part */
const easeOut = (part) => 1 - (1 - part) ** 3;

export class Sprite {
  /** What the card shows once it has turned. Null is its back. @type {string | null} */
  face = null;
  /** Where it is drawn now. @type {Pose} */
  pose;
  /** Where it will come to rest. @type {Pose} */
  home;
  /** @type {Leg[]} */
  #legs = [];
  /** @type {Pose} */
  #from;
  #flown = 0;
  #layer = 0;
  /**
   * The time since the flip began. It is negative while the flip is delayed.
   * @type {number | null}
   */
  #flipped = null;
  /** @type {string | null} */
  #drawn = null;
  /** @type {Detail} */
  #detail = "plain";

  /** @param {HTMLElement} parent @param {Spot} spot */
  constructor(parent, spot) {
    this.pose = this.home = this.#from = spot;
    this.element = parent.appendChild(document.createElement("div"));
    this.element.className = "card back";
  }

  /** @param {string | null} face @param {Detail} detail @param {number | null} wait Null: no flip. */
  turn(face, detail, wait) {
    if (face !== this.face) this.#flipped = wait === null ? null : -wait;
    this.face = face;
    if (detail !== this.#detail) {
      this.#detail = detail;
      this.#draw();
    } else if (this.#flipped === null && this.#drawn !== face) this.#draw();
  }

  /** Fly from wherever it is now, in place of any flight under way. @param {Leg[]} legs */
  fly(legs) {
    this.#legs = legs;
    this.#from = this.pose;
    this.#flown = 0;
    this.home = legs[legs.length - 1].to;
    this.element.classList.add("flying");
  }

  /** @param {Pose} pose @param {number} layer */
  put(pose, layer) {
    this.#legs = [];
    this.pose = this.home = pose;
    this.element.classList.toggle("flying", false);
    this.element.style.zIndex = `${layer}`;
    this.#write();
  }

  /** Set the layer that it rests in. @param {number} layer */
  restIn(layer) {
    this.#layer = layer;
    if (!this.#legs.length) this.element.style.zIndex = `${layer}`;
  }

  /** @param {number} ms Since the last frame. @returns {boolean} Whether it needs another. */
  advance(ms) {
    if (!this.#legs.length && this.#flipped === null) return false;
    if (this.#flipped !== null) {
      this.#flipped += ms;
      if (this.#flipped >= FLIP_MS / 2 && this.#drawn !== this.face) this.#draw();
      if (this.#flipped >= FLIP_MS) this.#flipped = null;
    }
    if (this.#legs.length) this.#travel(ms);
    this.#write();
    return true;
  }

  /** @param {number} ms */
  #travel(ms) {
    const [{ to, wait, ms: duration, layer }] = this.#legs;
    this.#flown += ms;
    if (this.#flown < wait) return;
    if (layer) this.element.style.zIndex = `${layer}`;
    const part = easeOut(Math.min((this.#flown - wait) / duration, 1));
    /** @param {keyof Pose} key */
    const between = (key) => (this.#from[key] ?? 0) * (1 - part) + (to[key] ?? 0) * part;
    this.pose = {
      x: between("x"),
      y: between("y"),
      scale: between("scale"),
      angle: between("angle"),
    };
    if (part < 1) return;
    if (this.#legs.length > 1) this.fly(this.#legs.slice(1));
    else this.put(to, this.#layer);
  }

  #draw() {
    this.#drawn = this.face;
    this.element.classList.toggle("back", !this.face);
    this.element.dataset.suit = this.face?.[1] ?? "";
    this.element.innerHTML = this.face ? faceMarkup(this.face, this.#detail) : "";
  }

  #write() {
    const { x, y, scale, angle = 0 } = this.pose;
    const edgeOn = Math.abs(Math.cos((Math.PI * Math.max(this.#flipped ?? 0, 0)) / FLIP_MS));
    // A pose gives the card's corner, but CSS scales and turns a card about its middle.
    const inset = (scale - 1) * 50;
    const plain = scale * edgeOn === 1 && !angle;
    const shape = ` translate(${inset}%,${inset}%) rotate(${angle}deg) scale(${scale * edgeOn},${scale})`;
    this.element.style.transform = `translate(${x}px,${y}px)${plain ? "" : shape}`;
  }
}
