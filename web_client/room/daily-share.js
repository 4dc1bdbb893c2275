import { t } from "../app/text.js";
import { RUNS_TO_WIN } from "../table/rules.js";
import { h } from "../vendor/preact.js";
import { gameLines, SharePanel } from "./share-panel.js";

/**
 * An attempt at a daily deal, to paste into a chat.
 * @param {{day: string, suits: number, runs: number, score: number, time_ms: number, streak: number, counts: boolean}} props
 */
export const DailyShare = ({ day, suits, streak, counts, ...game }) =>
  h(SharePanel, {
    lines: [
      `🕷️ ${counts ? t("share-daily", { day, suits }) : t("share-daily-unranked", { day, suits })}`,
      ...gameLines(game, RUNS_TO_WIN),
      counts && streak > 1 && t("share-streak", { days: streak }),
      `${location.origin}/daily?suits=${suits}`,
    ],
  });
