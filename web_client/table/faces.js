// The cards' faces, drawn on 100 by 140 units. Ranks are paths like the suits, so that no font can
// change them or turn a heart into an emoji.

/** Strokes, 28 units high. @type {Readonly<Record<string, string>>} */
export const RANK_PATHS = Object.freeze({
  A: "M1 28 10 0l9 28M4.5 20h11",
  2: "M2 7C2-2.3 18-2.3 18 7.5 18 14 6 19 2 28h17",
  3: "M2.5 0H17L9 11c13-1 13 17 .5 17-4 0-6.5-1.5-8-4",
  4: "M14.5 28V0L.5 20H20",
  5: "M17 0H4.5L3 13c7-5 15.5-2 15.5 6 0 10-12.5 11.5-17 5.5",
  6: "M15 .2C6-1 1.5 8 1.5 19.5a8.5 8.5 0 0 0 17 0 8.5 8.5 0 0 0-17 0",
  7: "M1.5 0h17L7 28",
  8: "M10 0a7 6.3 0 0 0 0 12.6A7 6.3 0 0 0 10 0m0 12.6A8.5 7.7 0 0 0 10 28a8.5 7.7 0 0 0 0-15.4",
  9: "M5 27.8C14 29 18.5 20 18.5 8.5a8.5 8.5 0 0 0-17 0 8.5 8.5 0 0 0 17 0",
  T: "M0 3l3.5-3v28M19.5 0c-10 0-10 28 0 28s10-28 0-28",
  J: "M8 0h8v19.5C16 31 2 31 2 21",
  Q: "M10 0C-2.5 0-2.5 28 10 28S22.5 0 10 0m1 19 9.5 10",
  K: "M2.5 0v28M18 0 3 16m5.5-5L19 28",
});

/** Shapes of 20 units, centred on the origin. @type {Readonly<Record<string, string>>} */
export const SUIT_PATHS = Object.freeze({
  S: "M0-10.5C3-6 9.5-2.5 9.5 2.3 9.5 7 3.5 8 1 4.2Q1.3 8 4 10h-8q2.7-2 3-5.8C-3.5 8-9.5 7-9.5 2.3-9.5-2.5-3-6 0-10.5",
  H: "M0 10C-3 5.5-10 1.5-10-4.2-10-10.5-2-11.5 0-5c2-6.5 10-5.5 10 .8C10 1.5 3 5.5 0 10",
  D: "M0-10.5Q3.5-4.5 8.2 0 3.5 4.5 0 10.5-3.5 4.5-8.2 0-3.5-4.5 0-10.5",
  C: "M-1.6-1.4a4.6 4.6 0 1 1 3.2 0L1.2.4A4.6 4.6 0 1 1 1 3.6Q1.3 8 4 10h-8q2.7-2 3-6.4A4.6 4.6 0 1 1-1.2.4Z",
});

/** The height of the strip that holds rank and suit, in card widths. */
export const INDEX_HEIGHT = Object.freeze({ plain: 0.52, full: 0.34 });

/** @typedef {keyof typeof INDEX_HEIGHT} Detail */

/** The vertical positions of the pips in the two outer columns, and in the middle one. */
const PIPS = /** @type {Readonly<Record<string, [number[], number[]]>>} */ ({
  2: [[], [58, 116]],
  3: [[], [56, 87, 118]],
  4: [[58, 116], []],
  5: [[58, 116], [87]],
  6: [[56, 87, 118], []],
  7: [[56, 87, 118], [71]],
  8: [
    [56, 87, 118],
    [71, 103],
  ],
  9: [[54, 76, 98, 120], [87]],
  T: [
    [54, 76, 98, 120],
    [65, 109],
  ],
});

/** The Jack, Queen and King are spiders, told apart by their hats. */
const HATS = /** @type {Readonly<Record<string, string>>} */ ({
  K: '<path class="gold" d="m37 70-3-18 9 8 7-12 7 12 9-8-3 18q-13-5-26 0"/><path class="trim" d="M50 86q-5 6-10 1m10-1q5 6 10 1"/>',
  Q: '<path class="gold" d="m39 69-2-10q6 4 8 2l5-8 5 8q2 2 8-2l-2 10q-11-4-22 0"/><g class="gold"><circle cx="36" cy="56" r="2.4"/><circle cx="50" cy="50" r="2.8"/><circle cx="64" cy="56" r="2.4"/></g><path class="trim" d="M46 87q4 4 8 0"/>',
  J: '<path d="M55 63q2-13 17-14-1 12-17 14"/><path class="gold" d="M34 72q2-14 18-12 10 2 14 10-16-4-32 2"/><path class="trim" d="M46 88q5 2 9-2"/>',
});

const LEGS = "M36 99Q22 80 16 92m19 12q-15-9-19 5m21 0q-14-2-15 13m20-8q-9 2-9 14";

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
const pip = (suit, x, y, size) =>
  `<path transform="translate(${x} ${y})scale(${size / 20})" d="${SUIT_PATHS[suit]}"/>`;

/** @param {string} rank @param {string} suit */
const court = (rank, suit) =>
  `<rect class="tint" x="8" y="42" width="84" height="90" rx="6"/>
  <path class="legs" d="${LEGS}"/><path class="legs" transform="matrix(-1 0 0 1 100 0)" d="${LEGS}"/>
  <circle cx="50" cy="107" r="17"/><ellipse cx="50" cy="80" rx="17" ry="14"/>
  <g class="paper"><circle cx="43.5" cy="78" r="4.8"/><circle cx="56.5" cy="78" r="4.8"/>
  ${pip(suit, 50, 108, 17)}</g>
  <circle cx="44.5" cy="79" r="2.3"/><circle cx="55.5" cy="79" r="2.3"/>${HATS[rank]}`;

/** @param {string} rank @param {string} suit */
function picture(rank, suit) {
  if (rank in HATS) return court(rank, suit);
  if (rank === "A") return `<circle class="tint" cx="50" cy="86" r="38"/>${pip(suit, 50, 86, 48)}`;
  const [outer, middle] = PIPS[rank];
  const size = outer.length > 3 ? 19 : 22;
  return [
    ...outer.flatMap((y) => [pip(suit, 25, y, size), pip(suit, 75, y, size)]),
    ...middle.map((y) => pip(suit, 50, y, size)),
  ].join("");
}

/**
 * A face as SVG markup, made only of this file's constants.
 * @param {string} card @param {Detail} detail
 */
export function faceMarkup([rank, suit], detail) {
  const wide = rank === "T";
  const [placing, beside, body] =
    detail === "full"
      ? ["translate(9 7)scale(.76)", pip(suit, wide ? 47 : 42, 17.5, 23), picture(rank, suit)]
      : ["translate(10 9)scale(1.25)", pip(suit, wide ? 74 : 70, 26.5, 40), pip(suit, 50, 103, 58)];
  const index = `<path class="rank" transform="${placing}" d="${RANK_PATHS[rank]}"/>${beside}`;
  // A browser's automatic dark mode darkens a light background under dark shapes, and a page cannot
  // opt out. So the paper is drawn as a shape too, which stays light.
  const paper = '<rect class="paper" width="100" height="140" rx="10"/>';
  return `<svg viewBox="0 0 100 140">${paper}<g class="index">${index}</g>${body}</svg>`;
}
