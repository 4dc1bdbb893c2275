/** Strokes on a 24 by 24 grid. */
const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V4M8 7.5L12 3.5l4 4M6 12H5v8h14v-8h-1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  play: "M7 4.5v15L19 12z",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6 0 0113 0M16 4.5a3.3 3.3 0 010 6.2M18.5 15a6 6 0 013 5",
  person: "M12 12a4 4 0 100-8 4 4 0 000 8zM4.5 21a7.5 6 0 0115 0",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  cards: "M9 3h11v15H9zM5 7H4v14h11",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H3.5c0 3 1 5 3.7 5.3M17 6h3.5c0 3-1 5-3.7 5.3M12 15v5M8 20h8",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13.5c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5V20",
  eye: "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5S5 16.5 2.5 12zM12 14.5a2.5 2.5 0 100-5 2.5 2.5 0 000 5z",
  chat: "M4 5h16v11H10l-4.5 4v-4H4z",
  muted: "M4 5h16v11H10l-4.5 4v-4H4zM9.5 8l5 5M14.5 8l-5 5",
  screen: "M3 5h18v11H3zM12 16v4M8 20h8",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",
  sliders: "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",
  again: "M19 12a7 7 0 11-2.5-5.4L19 9M19 4v5h-5",
  timer: "M12 21a7.5 7.5 0 100-15 7.5 7.5 0 000 15zM12 13.5l3-3M9.5 2.5h5",
  globe: "M12 21a9 9 0 100-18 9 9 0 000 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  key: "M8 19a4 4 0 100-8 4 4 0 000 8zM11 12l8-8M16 7l3 3",
  calendar: "M4 6h16v14H4zM4 11h16M8 3.5V8M16 3.5V8",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
};

/** @typedef {keyof typeof STROKES} IconName */

/**
 * A decoration: the button that holds it has the words. Give a `name`, or strokes of your own.
 * @param {{name?: IconName, strokes?: string}} props
 */
export const Icon = ({ name, strokes }) => (
  <svg
    class={name === "back" || name === "next" ? "icon mirrored" : "icon"}
    viewBox="0 0 24 24"
    aria-hidden="true"
  >
    <path d={name ? STROKES[name] : strokes} />
  </svg>
);
