import { t } from "../app/text.js";
import { h } from "../vendor/preact.js";

/** @typedef {{player: string, name: string, placeholder?: string | null, kind?: string, level?: string | null}} Someone */

/**
 * A name as plain text. Someone who has none is called by a word of the reader's language.
 * @param {{name: string, placeholder?: string | null}} someone
 */
export const nameOf = ({ name, placeholder }) => (placeholder ? t(`name-${placeholder}`) : name);

/**
 * What must stand beside the name of anyone who is not a person playing by hand.
 * @param {Someone} someone
 */
export function label({ kind, level }) {
  if (kind === "bot") return t("label-bot-level", { level: level ?? "" });
  if (kind === "program") return t("label-bot");
  return kind === "ghost" ? t("label-ghost") : null;
}

/** Names that differ only in case, accents or invisible marks read alike. */
const ALIKE = new Intl.Collator("en", { sensitivity: "base" });

/**
 * A name as text, in its own direction, with its label. The tag tells two of one name apart: with
 * `among` it shows only if another of those has that name.
 * @param {{of: Someone, among?: Someone[], you?: boolean}} props
 */
export function Name({ of, among, you = false }) {
  const shared = among?.some(
    (other) => other.player !== of.player && ALIKE.compare(other.name, of.name) === 0,
  );
  const labelled = label(of);
  return h(
    "span",
    { class: "name" },
    h("bdi", { title: nameOf(of), translate: false }, nameOf(of)),
    (shared ?? true) &&
      h("span", { class: "name-tag", translate: false }, `#${of.player.slice(0, 4)}`),
    labelled && h("span", { class: "badge" }, labelled),
    you && h("span", { class: "badge you" }, t("label-you")),
  );
}
