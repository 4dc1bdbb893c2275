/** The server's clock as seen from here. The browser's own may be minutes off, so it is not read. */
export class Clock {
  #offset = 0;
  #roundTrip = Number.POSITIVE_INFINITY;

  /** Milliseconds since 1970, on the server. */
  now() {
    return performance.now() + this.#offset;
  }

  /**
   * Take a reading from an answer that has just arrived. The quickest round trip is the most exact,
   * but a reading that rules the old offset out wins, as after the device has slept.
   * @param {number} serverNow
   * @param {number} askedAt `performance.now()` when the question was sent
   */
  read(serverNow, askedAt) {
    const roundTrip = performance.now() - askedAt;
    const offset = serverNow - (askedAt + roundTrip / 2);
    if (roundTrip < this.#roundTrip || Math.abs(offset - this.#offset) > roundTrip / 2 + 1) {
      this.#offset = offset;
      this.#roundTrip = roundTrip;
    }
  }
}
