import { Frame } from "../../app/frame.js";
import { useAnswer, useApp, useProfile } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { nameOf } from "../../ui/name.js";
import { NameForm } from "../../ui/name-form.js";
import { Loading } from "../../ui/state.js";
import { h, useState } from "../../vendor/preact.js";
import { History } from "./history.js";
import { Looks } from "./looks.js";
import { MyData } from "./my-data.js";
import { Progress } from "./progress.js";
import { Records } from "./records.js";

export function ProfilePage() {
  const app = useApp();
  const profile = useProfile();
  // The session takes the answer in. Games may have ended since it last heard.
  useAnswer({ t: "get_profile" });
  const [sprint, setSprint] = useState(false);
  const title = t("nav-profile");
  if (!profile) return h(Frame, { title }, h(Loading, null));
  const wins = [...profile.stats, ...profile.sprint_stats].reduce(
    (sum, stats) => sum + stats.wins,
    0,
  );
  return h(
    Frame,
    // What is open or typed here belongs to one player, and the player can change.
    { title, key: profile.player },
    h(
      "header",
      { class: "page-head" },
      h(
        "div",
        null,
        h("h1", null, h("bdi", null, nameOf(profile))),
        h(
          "p",
          { class: "muted" },
          t("profile-lead", { tag: `#${profile.player.slice(0, 4)}`, wins }),
        ),
      ),
      h(NameForm, { action: t("save"), onNamed: () => app.toast(t("profile-name-saved")) }),
    ),
    h(
      "div",
      { class: "columns even" },
      h(
        "div",
        { class: "stack" },
        h(Records, { profile, sprint, onSprint: setSprint }),
        profile.recent.length > 0 && h(Progress, { sprint }),
        h(History, { recent: profile.recent }),
      ),
      h(
        "div",
        { class: "stack" },
        h(Looks, { profile, kind: "back" }),
        h(Looks, { profile, kind: "felt" }),
        h(MyData, null),
      ),
    ),
  );
}
