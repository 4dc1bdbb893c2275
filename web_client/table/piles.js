// Which card on the screen becomes which, between two tables. Animation needs nothing else, so a
// move, an undo, a refusal and a jump in a replay are all drawn by the same code.

import { COLUMNS, fullRun, UNSEEN } from "../game/rules.js";

/** @import { Table } from "../net/messages.js" */
/** @import { Sprite } from "./sprite.js" */

/** Piles 0 to 9 are the columns. */
export const STOCK = 10;
export const CLEARED = 11;

/** Each pile's faces from the bottom up, with null for a back. @param {Table} table */
export function pilesOf(table) {
  /** @param {number} count @returns {(string | null)[]} */
  const backs = (count) => Array(count).fill(null);
  return [
    ...table.face_up.map((cards, column) => [
      ...backs(table.face_down[column]),
      ...cards.map((card) => (card === UNSEEN ? null : card)),
    ]),
    backs(table.deals * COLUMNS.length),
    [...table.cleared].flatMap((suit) => fullRun(suit).reverse()),
  ];
}

/**
 * Share the sprites out among the new piles, and move as few as possible.
 * @param {Sprite[][]} before
 * @param {(string | null)[][]} faces
 * @param {() => Sprite} create
 * @returns {{ piles: Sprite[][], origins: Map<Sprite, number> }} `origins` has the pile that each
 *   moved sprite came from.
 */
export function rearrange(before, faces, create) {
  /** @type {Map<Sprite, number>} */
  const origins = new Map();
  const kept = faces.map((wanted, pile) => {
    const sprites = before[pile] ?? [];
    const differs = sprites.findIndex(
      ({ face }, index) =>
        index >= wanted.length || (face && wanted[index] && face !== wanted[index]),
    );
    const stay = differs < 0 ? sprites.length : differs;
    const leaving = sprites.slice(stay);
    for (const sprite of pile === STOCK ? leaving.reverse() : leaving) origins.set(sprite, pile);
    return sprites.slice(0, stay);
  });

  const loose = [...origins.keys()];
  /** @param {number} index @returns {Sprite | undefined} */
  const take = (index) => (index < 0 ? undefined : loose.splice(index, 1)[0]);
  // Face-up cards are matched with their own sprites first. Face-down cards take the rest.
  const matched = faces.map((wanted, pile) =>
    wanted.map(
      (face, index) =>
        kept[pile][index] ?? take(face ? loose.findIndex((sprite) => sprite.face === face) : -1),
    ),
  );
  const piles = matched.map((sprites, pile) =>
    sprites.map((found) => {
      const sprite = found ?? take(pile === STOCK ? loose.length - 1 : 0) ?? create();
      if (!found && !origins.has(sprite)) origins.set(sprite, STOCK);
      return sprite;
    }),
  );
  for (const sprite of loose) sprite.element.remove();
  return { piles, origins };
}
