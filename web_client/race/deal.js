import { useApp, useSignal } from "../app/hooks.js";
import { t } from "../app/text.js";
import { refusalText } from "../ui/refusal.js";
import { useEffect, useState } from "../vendor/preact.js";

/** @import { Deal } from "../table/game.js" */

/**
 * The cards of a seed that is no secret. If they cannot be had, it tries again on reconnecting.
 * @param {string | number | undefined} seed @param {number} suits
 * @returns {{ deal?: Deal, problem?: string }}
 */
export function useDeal(seed, suits) {
  const status = useSignal(useApp().socket.status);
  const [got, setGot] = useState(/** @type {{ deal?: Deal, problem?: string }} */ ({}));
  useEffect(() => {
    if (seed === undefined || got.deal) return;
    fetch(`/api/deal/${seed}?suits=${suits}`)
      .then(async (response) => {
        const answer = await response.json();
        return response.ok ? { deal: answer } : { problem: refusalText(answer) };
      })
      .catch(() => ({ problem: t("refusal-offline") }))
      .then((next) => setGot((known) => (known.deal ? known : next)));
  }, [seed, status]);
  return got;
}
