// A back or a felt away from the table, as wide as its parent.

/** @param {{ kind: "back" | "felt", id: string }} props */
export const LookPreview = ({ kind, id }) => (
  <div class="felt look-preview" {...{ [`data-${kind}`]: id }} aria-hidden="true">
    {kind === "back" && [0, 1, 2].map(() => <div class="card back" />)}
  </div>
);
