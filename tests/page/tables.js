/**
 * A table from its first columns, such as "--- 9S 8H", where each dash is a face-down card. The
 * other columns hold a lone King, which nothing but a Queen fits.
 */
export function table(columns, rest = {}) {
  const written = Array.from({ length: 10 }, (_, column) => columns[column] ?? "KC");
  return {
    face_up: written.map((column) => column.match(/\w\w/g) ?? []),
    face_down: written.map((column) => column.split("-").length - 1),
    deals: 0,
    cleared: "",
    moves: 0,
    goal: 8,
    ...rest,
  };
}
