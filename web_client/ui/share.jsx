/** @import { ButtonProps } from "./button.jsx" */

import { useState } from "preact/hooks";
import { useAnswer, useApp } from "../state/hooks.js";
import { t } from "../state/text.js";
import { Button } from "./button.jsx";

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
      return void prompt(t("copy-by-hand"), text);
    }
    app.toast(t("copied"));
    setCopied(true);
    setTimeout(() => setCopied(false), COPIED_MS);
  };
  return (
    <Button {...rest} icon={copied ? "check" : icon} onClick={onClick}>
      {children}
    </Button>
  );
}

/** Closing the share sheet rejects the promise, which is not an error. @param {string} url */
const openShareSheet = (url) => navigator.share({ url }).catch(() => {});

/**
 * One button that hands a link on: by the device's share sheet, or else by copying it.
 * @param {ButtonProps & {link: string}} props
 */
export const ShareButton = ({ link, children = t("share"), ...rest }) =>
  "share" in navigator ? (
    <Button icon="share" {...rest} onClick={() => openShareSheet(link)}>
      {children}
    </Button>
  ) : (
    <CopyButton icon="share" {...rest} text={link}>
      {children}
    </CopyButton>
  );

/**
 * A link to hand on: selectable, copyable, and offered to the device's share sheet if it has one.
 * @param {{link: string, label: string}} props
 */
export const LinkField = ({ link, label }) => (
  <div class="link-field">
    <input
      class="field"
      dir="ltr"
      readOnly
      value={link}
      aria-label={label}
      onFocus={(/** @type {Event} */ event) =>
        /** @type {HTMLInputElement} */ (event.currentTarget).select()
      }
    />
    <CopyButton text={link}>{t("copy-link")}</CopyButton>
    {"share" in navigator && (
      <Button look="square" icon="share" label={t("share")} onClick={() => openShareSheet(link)} />
    )}
  </div>
);

/** @param {{link: string}} props */
export function QrCode({ link }) {
  const { answer } = useAnswer({ t: "get_qr", text: link });
  const size = answer?.size ?? 1;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qr-label")}>
      {/* A browser's automatic dark mode would darken a background, but leaves a shape alone. */}
      <rect width={size} height={size} fill="#fff" />
      {answer && <path d={answer.path} />}
    </svg>
  );
}
