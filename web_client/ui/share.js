/** @import { ButtonProps } from "./button.js" */
import { useAnswer, useApp } from "../app/hooks.js";
import { h, useState } from "../vendor/preact.js";
import { Button } from "./button.js";

const COPIED_MS = 2000;

/**
 * Plain http has no clipboard API, but every browser still copies a selection.
 * @param {string} text
 * @param {HTMLElement} button the text is selected beside it, as an open dialog makes the rest inert
 */
function copy(text, button) {
  const holder = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
  });
  button.after(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  button.focus();
  return copied;
}

/** @param {ButtonProps & {text: string}} props */
export function CopyButton({ text, icon = "copy", children, ...rest }) {
  const app = useApp();
  const [copied, setCopied] = useState(false);
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (!copy(text, /** @type {HTMLElement} */ (event.currentTarget))) {
      return void prompt("Copy this:", text);
    }
    app.toast("Copied. Paste it wherever you like.");
    setCopied(true);
    setTimeout(() => setCopied(false), COPIED_MS);
  };
  return h(Button, { ...rest, icon: copied ? "check" : icon, onClick }, children);
}

/**
 * A link to hand on: selectable, copyable, and offered to the device's share sheet if it has one.
 * @param {{link: string, label: string}} props
 */
export const LinkField = ({ link, label }) =>
  h(
    "div",
    { class: "link-field" },
    h("input", {
      class: "field",
      readOnly: true,
      value: link,
      "aria-label": label,
      onFocus: (/** @type {Event} */ event) =>
        /** @type {HTMLInputElement} */ (event.currentTarget).select(),
    }),
    h(CopyButton, { text: link }, "Copy link"),
    "share" in navigator &&
      h(Button, {
        look: "square",
        icon: "share",
        label: "Share",
        // Closing the sheet rejects, and needs no word.
        onClick: () => navigator.share({ url: link }).catch(() => {}),
      }),
  );

/** @param {{link: string}} props */
export function QrCode({ link }) {
  const { answer } = useAnswer({ t: "get_qr", text: link });
  const size = answer?.size ?? 1;
  return h(
    "svg",
    {
      class: "qr",
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": "The link as a QR code",
    },
    answer && h("path", { d: answer.path }),
  );
}
