// The win: the cleared runs become the threads of a web.

import { RANKS } from "../game/rules.js";

/** @import { Layout } from "./layout.js" */
/** @import { Pose } from "./sprite.js" */

/**
 * @param {Layout} layout @param {number} bearing The thread's direction, in whole turns.
 * @param {number} rank From 0, the Ace, at the hub.
 * @param {number} twist From 0, a straight thread, to 1, a spiral.
 * @returns {Pose}
 */
export function webPose({ field, width, height }, bearing, rank, twist) {
  const reach = Math.min(field.width, field.height) * 0.42;
  const out = (rank + 1) / RANKS.length;
  const turn = 2 * Math.PI * (bearing + twist * (0.06 + 0.2 * out));
  const radius = reach * (0.3 + 0.7 * out);
  const scale = Math.min(1, (reach * (0.11 + 0.11 * out)) / width);
  return {
    x: field.x + field.width / 2 + radius * Math.sin(turn) - (width * scale) / 2,
    y: field.y + reach * 1.15 - radius * Math.cos(turn) - (height * scale) / 2,
    scale,
    angle: (turn * 180) / Math.PI,
  };
}
