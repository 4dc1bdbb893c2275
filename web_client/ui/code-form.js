import { useApp } from "../app/hooks.js";
import { t } from "../app/text.js";
import { h, useId, useState } from "../vendor/preact.js";
import { Button } from "./button.js";
import { Form, TextField } from "./fields.js";

/**
 * Go to a room by its code or a pasted link. The server forgives case, spaces and dashes.
 * @param {{typed?: string}} props
 */
export function CodeForm({ typed = "" }) {
  const { router } = useApp();
  const [code, setCode] = useState(typed);
  const id = useId();
  const join = () => {
    const [, way = "room", key = code] = /\/(room|watch|screen)\/([^/?#\s]+)/i.exec(code) ?? [];
    const letters = key.replace(/%20|[^\p{L}\p{N}]/gu, "");
    router.go(`/${way.toLowerCase()}/${encodeURIComponent(letters) || "-"}`);
  };
  return h(
    Form,
    { class: "line-form", onSubmit: join },
    h("label", { for: id }, t("code-label")),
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
    h(Button, { submit: true }, t("code-join")),
  );
}
