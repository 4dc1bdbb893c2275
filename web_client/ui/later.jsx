/** @import { ComponentProps, ComponentType, FunctionComponent } from "preact" */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../state/hooks.js";
import { site } from "../state/site.js";
import { t } from "../state/text.js";
import { isOutdated } from "../state/upgrade.js";
import { Button } from "./button.jsx";
import { EmptyState, Loading } from "./empty-state.jsx";

/** @typedef {typeof import("../later.js")} LaterScript */

const script = signal(/** @type {LaterScript | null} */ (null));
let failures = 0;

async function fetchScript() {
  try {
    // A browser remembers that an import failed, so each new try needs a new address.
    script.value = await import(failures ? `${site.later}?try=${failures}` : site.later);
  } catch (error) {
    failures++;
    throw error;
  }
}

/**
 * A component of later.js. That script is fetched when one of its components is first shown, which
 * keeps a first visit small.
 * @template {keyof LaterScript} Name
 * @param {Name} name
 * @param {{Waiting?: ComponentType<any>}} [how] what shows meanwhile
 * @returns {FunctionComponent<ComponentProps<LaterScript[Name]>>}
 */
export function later(name, { Waiting = Loading } = {}) {
  return (props) => {
    const { socket, session } = useApp();
    const [failed, setFailed] = useState(false);
    const load = () =>
      fetchScript().catch(async () => {
        // After an upgrade the server no longer has this page's scripts.
        if ((await isOutdated()) && !session.racing) location.reload();
        else setFailed(true);
      });
    // What failed in an outage is fetched again when the outage ends.
    const online = socket.status.value === "open";
    useEffect(() => {
      if (!script.value) load();
    }, [online]);
    const Loaded = /** @type {ComponentType<any> | undefined} */ (script.value?.[name]);
    if (Loaded) return <Loaded {...props} />;
    if (!failed) return <Waiting />;
    return (
      <EmptyState page mood="asleep" title={t("page-missing")} text={t("page-missing-text")}>
        <Button look="primary" onClick={load}>
          {t("try-again")}
        </Button>
      </EmptyState>
    );
  };
}
