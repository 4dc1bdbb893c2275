// A double click or a double tap is one gesture, and must act once.

const WITHIN_MS = 350;
/** A second tap within this distance of the first counts as being on the same spot. */
const WITHIN_PX = 20;

export class DoublePress {
  /** @type {MouseEvent | null} */
  #acted = null;

  /** Note a press that did something. @param {MouseEvent} event */
  acted(event) {
    this.#acted = event;
  }

  /**
   * Let a key, or a press anywhere else, end the gesture: what follows it is a new one.
   * @param {AbortSignal} signal Ends the listening.
   */
  endOnOtherInput(signal) {
    /** @param {Event} event */
    const end = (event) => {
      if (!(event instanceof MouseEvent && this.repeats(event))) this.#acted = null;
    };
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, end, { signal });
  }

  /** Whether a press is the second half of the one that acted. @param {MouseEvent} event */
  repeats({ clientX, clientY, timeStamp }) {
    const first = this.#acted;
    if (!first || timeStamp - first.timeStamp > WITHIN_MS) return false;
    return Math.hypot(clientX - first.clientX, clientY - first.clientY) < WITHIN_PX;
  }

  /**
   * Whether a button's click should act. `detail` is 0 for a click made with a key, and above 1
   * when the system counts a double click, which its user may have set to be slow.
   * @param {MouseEvent} click
   */
  isFirst(click) {
    if (click.detail === 0) return true;
    if (click.detail > 1 || this.repeats(click)) return false;
    this.acted(click);
    return true;
  }
}
