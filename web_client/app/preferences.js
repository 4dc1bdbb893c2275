import { useState } from "../vendor/preact.js";

/**
 * A choice kept in this browser. Where storage is blocked, reading gives the default.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // With storage blocked, the choice lasts as long as its page.
  }
}

/**
 * `useState`, kept in this browser.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {[T, (value: T) => void]}
 */
export function usePreference(name, fallback) {
  const [value, setValue] = useState(() => recall(name, fallback));
  return [
    value,
    (next) => {
      remember(name, next);
      setValue(next);
    },
  ];
}

/** Drop every choice that this browser keeps. */
export function forgetAll() {
  try {
    localStorage.clear();
  } catch {
    // With storage blocked, nothing was kept.
  }
}
