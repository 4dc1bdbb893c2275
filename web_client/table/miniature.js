// A table on a canvas. A hundred of these are cheaper to draw than one table made of elements.

import { isWon } from "../game/rules.js";
import { t } from "../state/text.js";
import { RANK_PATHS, SUIT_PATHS } from "./faces.js";
import { Layout } from "./layout.js";
import { pilesOf, STOCK } from "./piles.js";

/** @import { Table } from "../net/messages.js" */

const [WIDTH, HEIGHT] = [400, 240];

/** @param {HTMLCanvasElement} canvas @param {Table} table */
export function drawMiniature(canvas, table) {
  Object.assign(canvas, { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  if (!pen) return; // Some privacy settings switch canvases off.
  const field = { x: 6, y: 8, width: WIDTH - 12, height: HEIGHT - 12 };
  const layout = new Layout(field, field, field);
  pen.lineCap = pen.lineJoin = "round";

  for (const [column, faces] of pilesOf(table).slice(0, STOCK).entries()) {
    const squeezed = Math.min(layout.steps(table, column).up / layout.indexHeight, 1);
    for (const [index, face] of faces.entries()) {
      const { x, y } = layout.inColumn(table, column, index);
      const unit = layout.width / 100;
      pen.setTransform(unit, 0, 0, unit, x, y);
      Object.assign(pen, {
        fillStyle: face ? "#fffdf7" : "#6a4bb4",
        strokeStyle: "#0008",
        lineWidth: 4,
      });
      pen.beginPath();
      pen.roundRect(0, 0, 100, 140, 10);
      pen.fill();
      pen.stroke();
      if (face) drawIndex(pen, face, index < faces.length - 1 ? squeezed : 1);
    }
  }
  if (isWon(table)) {
    pen.resetTransform();
    pen.fillStyle = "#0b081299";
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    Object.assign(pen, {
      fillStyle: "#ffd27f",
      font: "600 64px Fraunces, serif",
      textAlign: "center",
    });
    pen.fillText(t("table-won"), WIDTH / 2, HEIGHT * 0.6, WIDTH);
  }
}

/** @param {CanvasRenderingContext2D} pen @param {string} card @param {number} size */
function drawIndex(pen, [rank, suit], size) {
  const ink = "HD".includes(suit) ? "#bd131d" : "#191622";
  Object.assign(pen, { fillStyle: ink, strokeStyle: ink, lineWidth: 5.4 });
  pen.transform(1.25 * size, 0, 0, 1.25 * size, 10 * size, 9 * size);
  pen.stroke(new Path2D(RANK_PATHS[rank]));
  pen.transform(1.6, 0, 0, 1.6, 50, 14);
  pen.fill(new Path2D(SUIT_PATHS[suit]));
}
