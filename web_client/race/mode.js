/** What a kind of room means for the table. @param {{ kind: string }} room */
export const modeOf = ({ kind }) => ({
  name: kind,
  solo: kind === "practice" || kind === "daily",
  own_clock: false,
});
