/** @import { GridColumn } from "../../ui/grid.jsx" */
import { Grid } from "../../ui/grid.jsx";

/** The most lines that are shown in one part, and in two. More take three. */
const MOST_LINES = [14, 44];

/**
 * A table that shows all of its lines at once: in up to three parts side by side, each with the
 * column heads, in type as large as fits.
 * @param {{label: string, columns: GridColumn<any>[], lines: object[], keyOf: (line: any) => unknown}} props
 */
export function WideGrid({ lines, ...grid }) {
  const parts = 1 + MOST_LINES.filter((most) => lines.length > most).length;
  const each = Math.ceil(lines.length / parts);
  return (
    <div class="wide-table">
      <div style={{ "--parts": parts, "--lines": each, "--columns": grid.columns.length }}>
        {Array.from({ length: parts }, (_, part) => (
          <Grid {...grid} lines={lines.slice(part * each, (part + 1) * each)} mine={() => false} />
        ))}
      </div>
    </div>
  );
}
