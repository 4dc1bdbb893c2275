/**
 * A span as a clock shows it: `4:07`, or `1:04:07`. Parts of a second are cut off.
 * @param {number} ms
 */
export function clockTime(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/**
 * A result's time, with the tenths that can decide it: `4:07.3`.
 * @param {number} ms
 */
export const raceTime = (ms) => `${clockTime(ms)}.${Math.floor(ms / 100) % 10}`;

/**
 * A span in words: `45 s`, `15 min`, `1 h 30 min`.
 * @param {number} seconds
 */
export function duration(seconds) {
  const parts = {
    h: Math.floor(seconds / 3600),
    min: Math.floor(seconds / 60) % 60,
    s: seconds % 60,
  };
  const said = Object.entries(parts).filter(([, amount]) => amount > 0);
  return said.map(([unit, amount]) => `${amount} ${unit}`).join(" ") || "0 s";
}

/**
 * `1 suit`, `2 suits`.
 * @param {number} amount
 * @param {string} one
 * @param {string} [many]
 */
export const count = (amount, one, many = `${one}s`) =>
  `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;

/**
 * `1st`, `22nd`, `113th`.
 * @param {number} place
 */
export function ordinal(place) {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place.toLocaleString("en")}${(!teen && ["", "st", "nd", "rd"][place % 10]) || "th"}`;
}

/**
 * A moment, in the reader's own zone.
 * @param {number} at milliseconds since 1970
 */
export const dateTime = (at) =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
