/** The choices that narrow what a page lists. */
import { useApp } from "../state/hooks.js";
import { preferences } from "../state/preferences.js";
import { suitsIn } from "../state/router.js";
import { t } from "../state/text.js";
import { Choice } from "../ui/fields.jsx";

/**
 * The choices in an address, and a way to change some of them. Any change returns to page 1.
 * @param {URL} url
 */
export function useFilters(url) {
  const { router } = useApp();
  const suits = suitsIn(url, preferences.suits.value);
  const page = Number(/^[1-9]\d{0,4}$/.exec(url.searchParams.get("page") ?? "") ?? 1);
  const show = (/** @type {Record<string, string | number>} */ changes) => {
    const query = new URLSearchParams(url.search);
    query.delete("page");
    for (const [name, value] of Object.entries({ suits, ...changes })) query.set(name, `${value}`);
    router.go(`${url.pathname}?${query}`, { replace: true });
  };
  return { suits, page, show };
}

/** Says so if an address asks for other suits than are shown. @param {{url: URL, suits: number}} props */
export const SuitsNotice = ({ url, suits }) =>
  Number(url.searchParams.get("suits") ?? suits) !== suits && (
    <p class="strip">{t("suits-impossible", { suits })}</p>
  );

/** Full games or sprints. @param {{sprint: boolean, onChange: (sprint: boolean) => void}} props */
export const LengthChoice = ({ sprint, onChange }) => (
  <Choice
    label={t("length-label")}
    value={sprint}
    choices={[
      [false, t("length-full")],
      [true, t("length-sprint")],
    ]}
    onChange={(chosen) => onChange(chosen === true)}
  />
);
