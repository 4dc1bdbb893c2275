import { useApp } from "../state/hooks.js";
import { preferences } from "../state/preferences.js";
import { LANGUAGES, language, loadLanguage, t } from "../state/text.js";
import { Icon } from "./icon.jsx";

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
  return (
    <label class="language-picker">
      <Icon name="globe" />
      <select aria-label={t("language")} translate={false} onChange={onChange}>
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option value={tag} lang={tag} selected={tag === language.value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
