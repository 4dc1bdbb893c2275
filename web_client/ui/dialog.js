/** @import { ComponentChildren } from "../vendor/preact.js" */
import { t } from "../app/text.js";
import { h, useId, useLayoutEffect, useRef } from "../vendor/preact.js";
import { Icon } from "./icon.js";

/** @typedef {{title: string, text?: ComponentChildren, yes: string, no?: string}} Question */

/**
 * A modal that is open for as long as it is drawn. Escape, the cross and the backdrop close it.
 * @param {{title: string, onClose: () => void, wide?: boolean, children?: ComponentChildren}} props
 */
export function Dialog({ title, onClose, wide = false, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const clicked = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing before removal gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  return h(
    "dialog",
    {
      ref,
      class: wide ? "dialog wide" : "dialog",
      "aria-labelledby": titleId,
      onCancel: onClose,
      // The second press of a double click on what opened the dialog lands on its backdrop.
      onMouseDown: (/** @type {MouseEvent} */ event) =>
        event.target === ref.current && event.detail < 2 && onClose(),
      // Or on one of its buttons, which nobody has had time to read.
      onClickCapture: (/** @type {MouseEvent} */ event) => {
        clicked.current ||= event.detail < 2;
        if (clicked.current) return;
        event.preventDefault();
        event.stopPropagation();
      },
    },
    h(
      "div",
      { class: "dialog-body" },
      h("h2", { id: titleId }, title),
      children,
      h(
        "button",
        {
          type: "button",
          class: "button quiet square dialog-close",
          "aria-label": t("close"),
          onClick: onClose,
        },
        h(Icon, { name: "close" }),
      ),
    ),
  );
}

/**
 * The harmless answer has the focus, so that a stray key changes nothing.
 * @param {Question & {answer: (yes: boolean) => void}} props
 */
export const Confirmation = ({ title, text, yes, no = t("cancel"), answer }) =>
  h(
    Dialog,
    { title, onClose: () => answer(false) },
    text && h("p", { class: "muted" }, text),
    h(
      "div",
      { class: "actions end" },
      h(
        "button",
        { type: "button", class: "button", autofocus: true, onClick: () => answer(false) },
        no,
      ),
      h("button", { type: "button", class: "button danger", onClick: () => answer(true) }, yes),
    ),
  );
