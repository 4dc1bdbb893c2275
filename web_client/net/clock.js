/** The server's clock as seen from here. The browser's own may be minutes off, so it is not read. */
export class Clock {
  #offset = 0;
  #roundTrip = Number.POSITIVE_INFINITY;

  /** Milliseconds since 1970, on the server. */
  now() {
    return performance.now() + this.#offset;
  }

  /**
   * Take a reading from an answer that has just arrived. The reading with the quickest round trip
   * is kept, because it is the most exact. A slower one replaces it only if it proves the old
   * offset wrong, as happens after the device has slept.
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
