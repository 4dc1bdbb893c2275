/** @import { App } from "../../state/app.js" */
/** @import { OptionChanges } from "../../net/messages.js" */
/** @import { Refused } from "../../net/socket.js" */
import { t } from "../../state/text.js";

/**
 * Change my room's options. A ghost played one deal by one set of rules, so a change that would
 * lose it asks first. Rejects with `Refused`.
 * @param {App} app
 * @param {OptionChanges} options
 * @returns {Promise<boolean>} false if the host would rather keep the ghost
 */
export async function saveOptions(app, options) {
  try {
    await app.socket.request({ t: "set_options", options, keep_ghost: true });
  } catch (error) {
    if (/** @type {Refused} */ (error).reason !== "ghost_would_leave") throw error;
    const question = {
      title: t("ghost-remove-question"),
      text: t("ghost-options-effect"),
      yes: t("ghost-options-yes"),
      no: t("ghost-options-no"),
    };
    if (!(await app.confirm(question))) return false;
    await app.socket.request({ t: "set_options", options });
  }
  return true;
}
