/** @import { ComponentChildren } from "../vendor/preact.js" */
import { useApp } from "../app/hooks.js";
import { t } from "../app/text.js";
import { h, useId, useState } from "../vendor/preact.js";
import { Button } from "./button.js";
import { Form, TextField } from "./fields.js";

/**
 * A line on which to type any code. Its children follow the field.
 * @param {{label: string, typed?: string, onSubmit: (code: string) => unknown,
 *   children?: ComponentChildren}} props
 */
export function CodeLine({ label, typed = "", onSubmit, children }) {
  const [code, setCode] = useState(typed);
  const id = useId();
  return h(
    Form,
    { class: "line-form", onSubmit: () => onSubmit(code) },
    h("label", { for: id }, label),
    h(TextField, {
      id,
      value: code,
      onChange: setCode,
      required: true,
      maxLength: 200,
      autocapitalize: "characters",
      spellcheck: false,
      enterkeyhint: "go",
    }),
    children,
  );
}

/**
 * Go to a room by its code or a pasted link. The server forgives case, spaces and dashes.
 * @param {{typed?: string}} props
 */
export function CodeForm({ typed }) {
  const { router } = useApp();
  /** @param {string} code */
  const join = (code) => {
    const [, way = "room", key = code] = /\/(room|watch|screen)\/([^/?#\s]+)/i.exec(code) ?? [];
    const letters = key.replace(/%20|[^\p{L}\p{N}]/gu, "");
    router.go(`/${way.toLowerCase()}/${encodeURIComponent(letters) || "-"}`);
  };
  return h(
    CodeLine,
    { label: t("code-label"), typed, onSubmit: join },
    h(Button, { submit: true }, t("code-join")),
  );
}
