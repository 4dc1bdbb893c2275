/** @import { RaceView } from "../../messages.js" */
import { useApp } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { Button } from "../../ui/button.js";
import { h, useState } from "../../vendor/preact.js";
import { PracticeDialog } from "../practice-dialog.js";

const MAIN = "primary large";

/** The ways on from an attempt at a daily deal. @param {{race: RaceView}} props */
export function DailyButtons({ race: { options, day } }) {
  const app = useApp();
  const { suits } = options;
  const again = () => app.enter({ t: "play_daily", suits, day, again: true });
  return [
    h(
      Button,
      { look: MAIN, icon: "cup", href: `/daily?suits=${suits}&day=${day}` },
      t("results-leaderboard"),
    ),
    h(Button, { look: "quiet", onClick: again }, t("try-again")),
  ];
}

/** The ways on from a practice game. @param {{race: RaceView}} props */
export function PracticeButtons({ race }) {
  const app = useApp();
  const [choosing, setChoosing] = useState(false);
  const { suits, mixed_runs, deal_on_empty, winnable } = race.options;
  const fresh = () => app.enter({ t: "practise", suits, mixed_runs, deal_on_empty, winnable });
  const same = () => app.enter({ t: "resume_practice", restart: true });
  return [
    h(Button, { look: MAIN, icon: "play", onClick: fresh }, t("results-new-game")),
    h(Button, { look: "quiet", onClick: same }, t("results-same-deal")),
    h(Button, {
      look: "quiet square",
      icon: "sliders",
      label: t("results-practice-options"),
      onClick: () => setChoosing(true),
    }),
    choosing && h(PracticeDialog, { onClose: () => setChoosing(false) }),
  ];
}
