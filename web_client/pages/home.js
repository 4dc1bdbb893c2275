/** @import { IconName } from "../ui/icon.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { Frame } from "../app/frame.js";
import { useAnswer, useApp, useProfile, useSignal } from "../app/hooks.js";
import { preferences } from "../app/preferences.js";
import { rich, t } from "../app/text.js";
import { newPractice, PracticeDialog } from "../room/practice-dialog.js";
import { Button } from "../ui/button.js";
import { CodeForm } from "../ui/code-form.js";
import { Icon } from "../ui/icon.js";
import { h, useEffect, useState } from "../vendor/preact.js";
import { MyRooms } from "./my-rooms.js";
import { Scene } from "./scene.js";
import { WaysToRace } from "./ways-to-race.js";

export function HomePage() {
  const app = useApp();
  const suits = useSignal(preferences.suits);
  const [choosing, setChoosing] = useState(false);
  // The session takes the answer in. Another device may have played since it last heard.
  useAnswer({ t: "get_profile" });
  const profile = useProfile();
  const saved = profile?.practice;
  const stats = profile?.stats.find((stats) => stats.suits === suits);
  // Nearly every way on from here leads to a table, so it is fetched while the visitor reads.
  useEffect(() => void import("../room/room-page.js").catch(() => {}), []);
  return h(
    Frame,
    { title: "" },
    h(
      "section",
      { class: "hero" },
      h(Scene, null),
      h(
        "div",
        { class: "hero-words" },
        h("h1", null, rich("home-title")),
        h("p", { class: "hero-lead" }, t("home-lead")),
      ),
      h(WaysToRace, null),
    ),
    h(MyRooms, { key: profile?.player }),
    h(
      "div",
      { class: "tiles" },
      h(
        Tile,
        {
          icon: "cards",
          title: t("home-practice"),
          text: saved
            ? t("home-saved-game", { suits: saved.suits, moves: saved.moves })
            : t("home-practice-text"),
        },
        h(
          "div",
          { class: "actions" },
          saved && h(Button, { href: "/practice", icon: "play" }, t("home-continue")),
          h(Button, { onClick: () => app.enter(newPractice()) }, t("home-practise")),
          h(Button, {
            look: "quiet square",
            icon: "sliders",
            label: t("home-practice-options"),
            onClick: () => setChoosing(true),
          }),
        ),
      ),
      h(
        Tile,
        {
          icon: "moon",
          title: t("daily-title"),
          text: t("home-daily-text", { streak: stats?.daily_streak ?? 0 }),
        },
        h(
          "div",
          { class: "actions" },
          h(
            Button,
            { href: `/daily?suits=${suits}` },
            stats?.daily_played ? t("home-daily-played") : t("daily-see-today"),
          ),
        ),
      ),
      h(Tile, { icon: "flag", title: t("home-invited") }, h(CodeForm, null)),
    ),
    h(
      "p",
      { class: "home-foot muted" },
      rich("home-foot", { lesson: linkTo("/learn/lesson"), rooms: linkTo("/rooms") }),
    ),
    choosing && h(PracticeDialog, { onClose: () => setChoosing(false) }),
  );
}

/** @param {string} href */
const linkTo = (href) => (/** @type {ComponentChildren} */ words) => h("a", { href }, words);

/** @param {{icon: IconName, title: string, text?: string, children?: ComponentChildren}} props */
const Tile = ({ icon, title, text, children }) =>
  h(
    "section",
    { class: "panel tile" },
    h("h2", null, h(Icon, { name: icon }), title),
    text && h("p", { class: "muted" }, text),
    children,
  );
