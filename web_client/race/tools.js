// The buttons round the table.

import { Icon } from "../ui/icon.js";
import { h } from "../vendor/preact.js";

export const STROKES = Object.freeze({
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 010 10h-3",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
  menu: "M4 7h16M4 12h16M4 17h16",
});

/**
 * A click leaves the focus where it was, so that Space still deals afterwards.
 * @param {{ label: string, shortcut?: string, icon: Parameters<typeof Icon>[0], off?: boolean, onClick: () => void }} props
 *   An `off` tool still takes a click, and says why it does nothing.
 */
export const Tool = ({ label, shortcut, icon, off = false, onClick }) =>
  h(
    "button",
    {
      type: "button",
      class: off ? "tool off" : "tool",
      title: shortcut && `${label} (${shortcut})`,
      onMouseDown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
      onClick,
    },
    h(Icon, icon),
    h("span", null, label),
  );
