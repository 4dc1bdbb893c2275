/** @import { Difference } from "./messages.js" */

/**
 * A room, or a part of it, after one difference. Only what lies along the path is copied, so
 * whatever did not change is still the same object, and need not be drawn again.
 * @param {any} holder
 * @param {Difference} difference
 * @returns {any}
 */
export function withDifference(holder, [[step, ...rest], value, removed]) {
  const copy = Array.isArray(holder) ? [...holder] : { ...holder };
  if (rest.length > 0) copy[step] = withDifference(holder[step], [rest, value, removed]);
  else if (removed === null) copy[step] = value;
  else if (typeof step === "number") copy.splice(step, removed, ...value);
  else delete copy[step];
  return copy;
}
