/** A race's replay, opened on one seat's game. @param {string} race @param {number} seat */
export const replayAddress = (race, seat) => `/race/${race}?seat=${seat}`;

/** @param {string} race @param {number} seat */
export const reviewAddress = (race, seat) => `/race/${race}?review=${seat}`;

/** The whole number that an address gives for a name, if any. @param {URL} url @param {string} name */
export function numberIn(url, name) {
  const text = url.searchParams.get(name) ?? "";
  return /^\d{1,6}$/.test(text) ? Number(text) : undefined;
}
