import { Grid } from "../ui/grid.jsx";

/** A table in a box of its own, in which a long or wide one scrolls. @param {Parameters<typeof Grid>[0] & {tall?: boolean}} props */
export const ScrollingGrid = ({ tall = false, ...grid }) => (
  <div
    class={tall ? "scroller tall" : "scroller"}
    tabIndex={0}
    role="group"
    aria-label={grid.label}
  >
    <Grid {...grid} />
  </div>
);
