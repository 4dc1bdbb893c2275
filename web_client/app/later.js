/** @import { ComponentType, FunctionComponent } from "../vendor/preact.js" */

import { Button } from "../ui/button.js";
import { Loading, State } from "../ui/state.js";
import { h, useEffect, useState } from "../vendor/preact.js";
import { t } from "./text.js";

/**
 * A component whose code is fetched when it is first shown, which keeps a first visit small.
 * @template {object} Props
 * @param {() => Promise<ComponentType<Props>>} load
 * @param {{Waiting?: ComponentType<any>, sheet?: string}} [how] what shows meanwhile
 * @returns {FunctionComponent<Props>}
 */
export function later(load, { Waiting = Loading } = {}) {
  /** @type {ComponentType<Props> | null} */
  let loaded = null;
  return (props) => {
    const [outcome, setOutcome] = useState("waiting");
    useEffect(() => {
      if (loaded) return;
      load().then(
        (component) => {
          loaded = component;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (loaded) return h(loaded, props);
    if (outcome === "waiting") return h(Waiting, null);
    // A browser remembers a failed import until the page is reloaded.
    return h(
      State,
      {
        page: true,
        mood: "asleep",
        title: t("page-missing"),
        text: t("page-missing-text"),
      },
      h(Button, { look: "primary", onClick: () => location.reload() }, t("reload")),
    );
  };
}
