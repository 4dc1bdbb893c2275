import { t } from "../state/text.js";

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

/** Names that differ only in case, accents or invisible marks read alike. @param {string} name */
const reading = (name) =>
  name
    .normalize("NFKD")
    .replace(/[\p{M}\p{DI}]/gu, "")
    .toUpperCase();

/**
 * For each list of people, a cache of the players whose names read alike.
 * @type {WeakMap<Someone[], Map<string, string[]>>}
 */
const readings = new WeakMap();

/** @param {Someone} someone @param {Someone[]} among */
function hasNamesake(someone, among) {
  let players = readings.get(among);
  if (!players) {
    players = new Map();
    for (const { name, player } of among) {
      const read = reading(name);
      players.set(read, [...(players.get(read) ?? []), player]);
    }
    readings.set(among, players);
  }
  return players.get(reading(someone.name))?.some((player) => player !== someone.player) ?? false;
}

/**
 * A name as text, in its own direction, with its label. The tag tells two of one name apart: with
 * `among` it shows only if another of those has that name.
 * @param {{of: Someone, among?: Someone[], you?: boolean}} props
 */
export function Name({ of, among, you = false }) {
  const tagged = !among || hasNamesake(of, among);
  const labelled = label(of);
  return (
    <span class="name">
      <bdi title={nameOf(of)} translate={false}>
        {nameOf(of)}
      </bdi>
      {tagged && (
        <span class="name-tag" translate={false}>
          {`#${of.player.slice(0, 4)}`}
        </span>
      )}
      {labelled && <span class="badge">{labelled}</span>}
      {you && <span class="badge you">{t("label-you")}</span>}
    </span>
  );
}
