/** @import { Placing } from "../../net/messages.js" */

import { useState } from "preact/hooks";
import { useAnswer } from "../../state/hooks.js";
import { isPassing, refusalText } from "../../state/refusal.js";
import { t } from "../../state/text.js";
import { Button } from "../../ui/button.jsx";
import { rich } from "../../ui/rich.jsx";

/**
 * A deal's par, and how my win compares with it. Par takes long to compute, so a busy server does
 * that only when someone asks.
 * @param {{race: string, mine?: Placing}} props
 */
export function ParLine({ race, mine }) {
  const [asked, setAsked] = useState(false);
  const { answer, refusal } = useAnswer({ t: "get_par", race, unprompted: !asked });
  if (isPassing(refusal)) return null;
  if (refusal?.reason === "solver_busy" && !asked) {
    return (
      <Button look="small quiet" onClick={() => setAsked(true)}>
        {t("par-ask")}
      </Button>
    );
  }
  const words = () => {
    if (!answer) return refusal ? refusalText(refusal) : t("par-waiting");
    if (answer.score === null) return t("par-none");
    const par = String(answer.score);
    if (mine?.status !== "won") return rich("par-alone", { par });
    const gap = mine.score - answer.score;
    if (gap === 0) return rich("par-matched", { par });
    return rich(gap > 0 ? "par-beaten" : "par-missed", { par, gap: Math.abs(gap) });
  };
  return (
    <p class="par muted small" title={t("par-meaning")}>
      {words()}
    </p>
  );
}
