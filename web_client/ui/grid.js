/** @import { ComponentChildren } from "../vendor/preact.js" */

import { h, useLayoutEffect, useRef } from "../vendor/preact.js";
import { number } from "./words.js";

const GLIDE_MS = 450;

/**
 * @template Line
 * @typedef {object} GridColumn
 * @property {ComponentChildren} head
 * @property {(line: Line) => ComponentChildren} cell
 * @property {string} [look] a class of lists.css; "who" takes the spare width
 */

/**
 * A table of people whose rows glide to their new places.
 * @param {{label: string, columns: GridColumn<any>[], lines: object[], mine: (line: any) => boolean, keyOf?: (line: any) => unknown}} props
 */
export function Grid({ label, columns, lines, mine, keyOf = (line) => line.player }) {
  const body = useRef(/** @type {HTMLTableSectionElement | null} */ (null));
  const places = useRef(/** @type {Map<Element, number> | null} */ (null));
  useLayoutEffect(() => {
    const rows = [...(body.current?.rows ?? [])];
    const before = places.current;
    places.current = new Map(rows.map((row, index) => [row, index]));
    if (!before || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    rows.forEach((row, index) => {
      const was = before.get(row);
      if (was === index) return;
      const from =
        was === undefined
          ? { backgroundColor: "#f7bd5440" }
          : { translate: `0 ${100 * (was - index)}%` };
      row.animate([{ ...from, offset: 0 }], { duration: GLIDE_MS, easing: "ease-out" });
    });
  });
  return h(
    "table",
    { class: "grid", "aria-label": label },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        columns.map(({ head, look }) => h("th", { scope: "col", class: look }, head)),
      ),
    ),
    h(
      "tbody",
      { ref: body },
      lines.map((line) =>
        h(
          "tr",
          { key: keyOf(line), class: mine(line) ? "mine" : undefined },
          columns.map(({ cell, look }) => h("td", { class: look }, cell(line))),
        ),
      ),
    ),
  );
}

/** A place, with a medal for the first three. @param {{place: number}} props */
export const Place = ({ place }) =>
  h("span", { class: `medal ${["", "first", "second", "third"][place] ?? ""}` }, number(place));

/** One figure in a `dl.facts`. @param {string} name @param {ComponentChildren} value @param {ComponentChildren} [note] */
export const fact = (name, value, note) =>
  h(
    "div",
    null,
    h("dt", null, name),
    h("dd", null, h("b", null, value), note && h("small", null, note)),
  );
