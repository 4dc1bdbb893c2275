// Which key was pressed, on any keyboard layout, and whether it is meant for the table.

/**
 * Keys belong to a field or a dialog while one has the focus.
 * @param {KeyboardEvent} event
 * @param {Element} [table] It still gets them if it lies in that dialog.
 */
export const isForTable = ({ target, altKey }, table) =>
  !altKey &&
  [...document.querySelectorAll("dialog[open]")].every((open) => table && open.contains(table)) &&
  !(target instanceof Element && target.closest("input, textarea, select, [contenteditable]"));

/**
 * A key's name in lower case. On a Latin layout a letter is the one that the key types. Other
 * layouts, and input methods, get the Latin letter that is printed beside their own. The top row
 * counts as digits even where it types them only with Shift, as in French.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  if (/^[?؟？]$/.test(key)) return "?";
  if (/^\d$/.test(key)) return key;
  const [, digit, letter] = code.match(/^(?:Digit(\d)|Key([A-Z]))$/) ?? [];
  const latin = /^[\p{Script=Latin}\p{ASCII}]$/u.test(key) || key === "Dead";
  return (digit ?? (letter && !latin ? letter : key)).toLowerCase();
}
