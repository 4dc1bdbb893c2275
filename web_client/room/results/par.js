/** @import { Placing } from "../../messages.js" */
import { useAnswer } from "../../app/hooks.js";
import { rich, t } from "../../app/text.js";
import { h } from "../../vendor/preact.js";

/** A deal's par, and how my win compares with it. @param {{race: string, mine?: Placing}} props */
export function ParLine({ race, mine }) {
  const { answer, refusal } = useAnswer({ t: "get_par", race });
  const words = () => {
    if (!answer) return refusal ? null : t("par-waiting");
    if (answer.score === null) return t("par-none");
    const par = String(answer.score);
    if (mine?.status !== "won") return rich("par-alone", { par });
    const gap = mine.score - answer.score;
    if (gap === 0) return rich("par-matched", { par });
    return rich(gap > 0 ? "par-beaten" : "par-missed", { par, gap: Math.abs(gap) });
  };
  return h("p", { class: "par muted small", title: t("par-meaning") }, words());
}
