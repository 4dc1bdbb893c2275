import { useEffect, useState } from "preact/hooks";
import { useApp } from "../state/hooks.js";
import { refusalText } from "../state/refusal.js";
import { t } from "../state/text.js";

/** @import { Deal } from "../game/game.js" */

/**
 * The cards of a seed that is no secret. If they cannot be had, it tries again on reconnecting.
 * @param {string | number | undefined} seed @param {number} suits
 * @returns {{ deal?: Deal, problem?: string }}
 */
export function useDeal(seed, suits) {
  const status = useApp().socket.status.value;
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
