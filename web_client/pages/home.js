/** @import { IconName } from "../ui/icon.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { Frame } from "../app/frame.js";
import { useApp, useProfile } from "../app/hooks.js";
import { recall, usePreference } from "../app/preferences.js";
import { newPractice, PracticeDialog } from "../room/practice-dialog.js";
import { Button } from "../ui/button.js";
import { CodeForm } from "../ui/code-form.js";
import { SuitChoice } from "../ui/fields.js";
import { Icon } from "../ui/icon.js";
import { count } from "../ui/words.js";
import { h, useEffect, useState } from "../vendor/preact.js";
import { Scene } from "./scene.js";

const DIFFICULTY = {
  1: "One suit is gentle: a good first race.",
  2: "Two suits take some planning.",
  4: "Four suits are the real thing, and hard.",
};

export function HomePage() {
  const app = useApp();
  const [suits, setSuits] = usePreference("suits", /** @type {1 | 2 | 4} */ (1));
  const [choosing, setChoosing] = useState(false);
  const stats = useProfile()?.stats.find((stats) => stats.suits === suits);
  // Nearly every way on from here leads to a table, so it is fetched while the visitor reads.
  useEffect(() => void import("../room/room-page.js").catch(() => {}), []);
  const lastRoom = recall("private-room", "");
  const streak = stats?.daily_streak ? ` Your streak is ${count(stats.daily_streak, "day")}.` : "";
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
        h("h1", null, "One deal.", h("br", null), h("em", null, "Everyone races.")),
        h(
          "p",
          { class: "hero-lead" },
          "Live Spider Solitaire: the same cards for you and your rivals. No sign-up.",
        ),
      ),
      h(
        "div",
        { class: "hero-play" },
        h(SuitChoice, { value: suits, onChange: setSuits }),
        h(
          "div",
          { class: "hero-buttons" },
          h(
            Button,
            {
              look: "primary large",
              icon: "bolt",
              onClick: () => app.enter({ t: "quick_race", suits }),
            },
            "Quick race",
          ),
          h(
            Button,
            {
              look: "large",
              icon: "people",
              onClick: () => app.enter({ t: "create_room", options: { suits } }),
            },
            "Race friends",
          ),
        ),
        h("p", { class: "muted small" }, DIFFICULTY[suits]),
      ),
    ),
    h(
      "div",
      { class: "tiles" },
      h(
        Tile,
        {
          icon: "cards",
          title: "On your own",
          text: "No clock to beat, and hints when you want them.",
        },
        h(
          "div",
          { class: "actions" },
          recall("practising", false) && h(Button, { href: "/practice", icon: "play" }, "Continue"),
          h(Button, { onClick: () => app.enter(newPractice()) }, "Practise"),
          h(Button, {
            look: "quiet square",
            icon: "sliders",
            label: "Practice options",
            onClick: () => setChoosing(true),
          }),
        ),
      ),
      h(
        Tile,
        {
          icon: "moon",
          title: "The daily deal",
          text: `One deal for everyone, and one try that counts.${streak}`,
        },
        h(
          "div",
          { class: "actions" },
          h(
            Button,
            { href: `/daily?suits=${suits}` },
            stats?.daily_played ? "See how you did" : "See today’s deal",
          ),
        ),
      ),
      h(
        Tile,
        { icon: "flag", title: "Been invited?" },
        lastRoom && h("a", { href: `/room/${lastRoom}` }, "Go back to your last room"),
        h(CodeForm, null),
      ),
    ),
    h(
      "p",
      { class: "home-foot muted" },
      "New to Spider? ",
      h("a", { href: "/learn/lesson" }, "Take the two-minute lesson"),
      ", or ",
      h("a", { href: "/rooms" }, "watch a race"),
      ".",
    ),
    choosing && h(PracticeDialog, { onClose: () => setChoosing(false) }),
  );
}

/** @param {{icon: IconName, title: string, text?: string, children?: ComponentChildren}} props */
const Tile = ({ icon, title, text, children }) =>
  h(
    "section",
    { class: "panel tile" },
    h("h2", null, h(Icon, { name: icon }), title),
    text && h("p", { class: "muted" }, text),
    children,
  );
