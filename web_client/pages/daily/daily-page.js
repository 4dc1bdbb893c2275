/** @import { Daily } from "../../messages.js" */
import { Frame } from "../../app/frame.js";
import { useAnswer, useApp, useNow, useProfile } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { DailyShare } from "../../room/daily-share.js";
import { usualTimeLimit } from "../../room/rules.js";
import { Button } from "../../ui/button.js";
import { SuitChoice } from "../../ui/fields.js";
import { fact } from "../../ui/grid.js";
import { refusalText } from "../../ui/refusal.js";
import { Loading, State } from "../../ui/state.js";
import { clockTime, dayName, duration, ordinal } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { LiveBoard } from "../board.js";
import { SuitsNotice, useFilters } from "../filters.js";
import { Calendar, DAY_MS } from "./calendar.js";

/** Today's deal or a past day's: my attempt, the board and the calendar. @param {{url: URL}} props */
export function DailyPage({ url }) {
  const { suits, page, show } = useFilters(url);
  const now = useNow(1000);
  const day = url.searchParams.get("day") ?? undefined;
  // The day and my streak both change at midnight. The session takes the profile in.
  const today = Math.floor(now / DAY_MS);
  const { answer: daily, refusal } = useAnswer({ t: "get_daily", suits, day }, today);
  useAnswer({ t: "get_profile" }, today);
  const streak = useProfile()?.stats.find((stats) => stats.suits === suits)?.daily_streak ?? 0;
  const title = t("daily-title");
  if (refusal)
    return h(
      Frame,
      { title },
      h(
        State,
        { page: true, mood: "sad", title: t("daily-none"), text: refusalText(refusal) },
        h(Button, { look: "primary", href: `/daily?suits=${suits}` }, t("daily-see-today")),
      ),
    );
  const past = daily !== null && daily.day !== daily.today;
  return h(
    Frame,
    { title },
    h(
      "header",
      { class: "page-head" },
      h("div", null, h("h1", null, title), h("p", { class: "muted" }, t("daily-lead"))),
      h(SuitChoice, { value: suits, onChange: (suits) => show({ suits }) }),
    ),
    h(SuitsNotice, { url, suits }),
    daily
      ? h(
          "div",
          { class: "columns flipped" },
          h(
            "div",
            { class: "stack" },
            h(MyAttempt, { daily, streak, now }),
            daily.counted &&
              h(DailyShare, {
                ...daily.counted,
                day: daily.day,
                suits,
                streak: past ? 0 : streak,
                counts: true,
              }),
            h(Calendar, { daily }),
          ),
          h(
            "section",
            { class: "stack", "aria-label": t("daily-board") },
            h(LiveBoard, {
              of: { board: "daily", suits, sprint: false, day: daily.day },
              page,
              onPage: (page) => show({ page }),
              empty: past ? t("daily-empty-past") : t("leaders-empty-daily"),
              replays: past,
            }),
          ),
        )
      : h(Loading, null),
  );
}

/** @param {{daily: Daily, streak: number, now: number}} props */
function MyAttempt({ daily: { day, today, suits, running, counted }, streak, now }) {
  const app = useApp();
  const past = day !== today;
  const play = () =>
    app.enter({ t: "play_daily", suits, again: counted !== null, day: past ? day : undefined });
  const [words, note] = past
    ? [t("daily-play-past"), t("daily-note-past")]
    : counted
      ? [t("daily-play-again"), t("daily-note-again")]
      : [t("daily-play"), t("daily-note", { limit: duration(usualTimeLimit({ suits })) })];
  return h(
    "section",
    { class: "panel news" },
    h(
      "h2",
      null,
      dayName(day, past ? undefined : { weekday: "long", day: "numeric", month: "long" }),
    ),
    h(
      "dl",
      { class: "facts pairs" },
      counted && [
        fact(
          t("daily-place"),
          ordinal(counted.place),
          t("figure-out-of", { total: counted.total }),
        ),
        fact(t("figure-score"), counted.score),
      ],
      !past && [
        fact(t("daily-streak"), t("daily-days", { count: streak })),
        fact(t("daily-next"), clockTime(DAY_MS - (now % DAY_MS))),
      ],
    ),
    running
      ? h(
          Button,
          {
            look: "primary large",
            icon: "play",
            onClick: () => app.enter({ t: "join", code: running.code }),
          },
          running.day === day
            ? t("daily-resume")
            : t("daily-resume-other", {
                day: dayName(running.day, { day: "numeric", month: "long" }),
              }),
        )
      : [
          h(Button, { look: counted ? "" : "primary large", icon: "play", onClick: play }, words),
          h("p", { class: "muted small" }, note),
        ],
  );
}
