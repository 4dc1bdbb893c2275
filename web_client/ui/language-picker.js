import { useApp } from "../app/hooks.js";
import { preferences } from "../app/preferences.js";
import { LANGUAGES, language, loadLanguage, t } from "../app/text.js";
import { h } from "../vendor/preact.js";
import { Icon } from "./icon.js";

/** Each language is listed under its own name, so that anyone can find theirs. */
export function LanguagePicker() {
  const app = useApp();
  const onChange = async (/** @type {Event} */ event) => {
    const menu = /** @type {HTMLSelectElement} */ (event.currentTarget);
    const tag = menu.value;
    try {
      await loadLanguage(tag);
      preferences.language.value = tag;
    } catch {
      menu.value = language.value;
      app.toast(t("refusal-offline"));
    }
  };
  return h(
    "label",
    { class: "language-picker" },
    h(Icon, { name: "globe" }),
    h(
      "select",
      { "aria-label": t("language"), translate: false, onChange },
      Object.entries(LANGUAGES).map(([tag, name]) =>
        h("option", { value: tag, lang: tag, selected: tag === language.value }, name),
      ),
    ),
  );
}
