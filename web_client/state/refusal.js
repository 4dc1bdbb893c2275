import { hasText, t } from "./text.js";

/** @typedef {{code: string, message: string, reason?: string, values?: Record<string, any>}} Refusal */

/**
 * Why the server said no, in the reader's language. A server newer than this page may give a reason
 * that the catalogue lacks, and then the server's own English sentence is shown.
 * @param {Refusal} refusal a `Refused`, or the message `rejected` or `left`
 */
export function refusalText({ code, reason = code, values, message }) {
  const key = `refusal-${reason}`;
  return hasText(key) ? t(key, values) : message;
}

/** Whether a refusal lasts only until the server reaches its storage again. @param {Refusal | null} refusal */
export const isPassing = (refusal) => refusal?.code === "unavailable";

/**
 * The heading over a refusal. What cannot be reached just now is not called missing.
 * @param {Refusal | null} refusal @param {string} missing
 */
export const refusalTitle = (refusal, missing) => (isPassing(refusal) ? t("loading") : missing);
