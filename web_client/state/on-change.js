/** @import { ReadonlySignal } from "@preact/signals" */

/**
 * Hear each new value of a signal. Unlike `subscribe`, this skips the value that it has now.
 * @template T
 * @param {ReadonlySignal<T>} source
 * @param {(value: T) => void} listener
 * @returns {() => void} stops listening
 */
export function onChange(source, listener) {
  let subscribed = false;
  const stop = source.subscribe((value) => subscribed && listener(value));
  subscribed = true;
  return stop;
}
