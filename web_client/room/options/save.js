/** @import { App } from "../../state/app.js" */
/** @import { OptionChanges, RoomView } from "../../net/messages.js" */
/** @import { Refused } from "../../net/socket.js" */
import { scoringOf } from "../../game/standings.js";
import { t } from "../../state/text.js";

/**
 * Whether a change that ends the standings leaves a series without its champion. One that is only
 * shortened to the rounds that it has played gets one.
 * @param {RoomView | null} room @param {OptionChanges} changes
 */
function costsChampion(room, changes) {
  if (!room || !scoringOf(room.options).hasEnd) return false;
  const { rounds, knockout, teams } = { ...room.options, ...changes };
  const sameKind = knockout === room.options.knockout && teams === room.options.teams;
  return !(sameKind && rounds === room.series?.played);
}

/** For each refusal that the host can overrule: the question, and what a yes adds to the request. */
const LOSSES = {
  ghost_would_leave: () => ({
    title: t("ghost-remove-question"),
    text: t("ghost-options-effect"),
    yes: t("ghost-options-yes"),
    no: t("ghost-options-no"),
    consent: { keep_ghost: false },
  }),
  series_under_way: (/** @type {boolean} */ noChampion) => ({
    title: t("series-end-question"),
    text: [t("series-end-effect"), noChampion && ` ${t("series-reset-under-way")}`],
    yes: t("series-end-yes"),
    consent: { end_series: true },
  }),
};

/**
 * Change my room's options. It asks first if that would send a ghost away, or end a series or the
 * room's totals. Rejects with `Refused`.
 * @param {App} app
 * @param {OptionChanges} options
 * @returns {Promise<boolean>} false if the host would rather leave things as they are
 */
export async function saveOptions(app, options, terms = { keep_ghost: true, end_series: false }) {
  try {
    await app.socket.request({ t: "set_options", options, ...terms });
    return true;
  } catch (error) {
    const loss = LOSSES[/** @type {keyof typeof LOSSES} */ (/** @type {Refused} */ (error).reason)];
    if (!loss) throw error;
    const { consent, ...question } = loss(costsChampion(app.session.room.value, options));
    return (await app.confirm(question)) && saveOptions(app, options, { ...terms, ...consent });
  }
}
