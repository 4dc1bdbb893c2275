/** @import { GridColumn } from "../../ui/grid.js" */
import { Grid } from "../../ui/grid.js";
import { h } from "../../vendor/preact.js";

/** The most lines that are shown in one part, and in two. More take three. */
const MOST_LINES = [14, 44];

/**
 * A table that shows all of its lines at once: in up to three parts side by side, each with the
 * column heads, in type as large as fits.
 * @param {{label: string, columns: GridColumn<any>[], lines: object[], keyOf: (line: any) => unknown}} props
 */
export function WideTable({ lines, ...grid }) {
  const parts = 1 + MOST_LINES.filter((most) => lines.length > most).length;
  const each = Math.ceil(lines.length / parts);
  return h(
    "div",
    { class: "wide-table" },
    h(
      "div",
      { style: { "--parts": parts, "--lines": each, "--columns": grid.columns.length } },
      Array.from({ length: parts }, (_, part) =>
        h(Grid, { ...grid, lines: lines.slice(part * each, (part + 1) * each), mine: () => false }),
      ),
    ),
  );
}
