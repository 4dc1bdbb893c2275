/** @import { ComponentType, FunctionComponent } from "../vendor/preact.js" */

import { Button } from "../ui/button.js";
import { Loading, State } from "../ui/state.js";
import { h, useEffect, useState } from "../vendor/preact.js";
import { useApp, useSignal } from "./hooks.js";
import { t } from "./text.js";
import { isOutdated } from "./upgrade.js";

/**
 * A component whose code is fetched when it is first shown, which keeps a first visit small.
 * @template {object} Props
 * @param {() => Promise<ComponentType<Props>>} load
 * @param {{Waiting?: ComponentType<any>}} [how] what shows meanwhile
 * @returns {FunctionComponent<Props>}
 */
export function later(load, { Waiting = Loading } = {}) {
  /** @type {ComponentType<Props> | null} */
  let loaded = null;
  return (props) => {
    const { socket, session } = useApp();
    const [outcome, setOutcome] = useState("waiting");
    const fetchCode = async () => {
      try {
        loaded = await load();
        setOutcome("loaded");
      } catch {
        // After an upgrade the server no longer has this page's scripts.
        if ((await isOutdated()) && !session.racing) location.reload();
        else setOutcome("failed");
      }
    };
    // What failed in an outage is fetched again when the outage ends.
    const online = useSignal(socket.status) === "open";
    useEffect(() => {
      if (!loaded) fetchCode();
    }, [online]);
    if (loaded) return h(loaded, props);
    if (outcome === "waiting") return h(Waiting, null);
    return h(
      State,
      {
        page: true,
        mood: "asleep",
        title: t("page-missing"),
        text: t("page-missing-text"),
      },
      h(Button, { look: "primary", onClick: fetchCode }, t("try-again")),
    );
  };
}
