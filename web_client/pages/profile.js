/** @import { DeviceLink, Look, PastGame, Profile, Stats } from "../messages.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { Frame } from "../app/frame.js";
import { useAnswer, useApp, useNow, useProfile } from "../app/hooks.js";
import { forgetAll } from "../app/preferences.js";
import { LookPreview } from "../table/preview.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Pips } from "../ui/fields.js";
import { Icon } from "../ui/icon.js";
import { NameForm } from "../ui/name-form.js";
import { LinkField, QrCode } from "../ui/share.js";
import { Loading } from "../ui/state.js";
import { clockTime, count, dateTime, ordinal } from "../ui/words.js";
import { h, useState } from "../vendor/preact.js";

const KINDS = {
  hosted: "Room race",
  quick: "Quick race",
  practice: "Practice",
  daily: "Daily deal",
};

/** @type {[string, (stats: Stats) => ComponentChildren][]} */
const RECORDS = [
  ["Games", (stats) => stats.games],
  ["Wins", (stats) => stats.wins],
  ["Win streak", (stats) => stats.streak],
  ["Longest streak", (stats) => stats.longest_streak],
  ["Best score", ({ best }) => best && h("a", { href: `/race/${best.race}` }, best.score)],
  [
    "Fastest win",
    ({ fastest }) =>
      fastest && h("a", { href: `/race/${fastest.race}` }, clockTime(fastest.time_ms)),
  ],
  ["Rating", ({ rating }) => rating && Math.round(rating)],
  ["Daily streak", (stats) => stats.daily_streak],
];

export function ProfilePage() {
  const app = useApp();
  const profile = useProfile();
  // The session takes the answer in. Games may have ended since it last heard.
  useAnswer({ t: "get_profile" });
  if (!profile) return h(Frame, { title: "Profile" }, h(Loading, null));
  const wins = profile.stats.reduce((sum, stats) => sum + stats.wins, 0);
  return h(
    Frame,
    { title: "Profile" },
    h(
      "header",
      { class: "page-head" },
      h(
        "div",
        null,
        h("h1", null, h("bdi", null, profile.name)),
        h("p", { class: "muted" }, `#${profile.player.slice(0, 4)} · ${count(wins, "win")}`),
      ),
      h(NameForm, {
        key: profile.player,
        action: "Save",
        onNamed: () => app.toast("Your name is saved."),
      }),
    ),
    h(
      "div",
      { class: "columns even" },
      h(
        "div",
        { class: "stack" },
        h(Records, { stats: profile.stats }),
        h(Recent, { games: profile.recent }),
      ),
      h(
        "div",
        { class: "stack" },
        h(Looks, { profile, kind: "back", title: "Card backs" }),
        h(Looks, { profile, kind: "felt", title: "Tables" }),
        h(Keeping, null),
      ),
    ),
  );
}

/** @param {{stats: Stats[]}} props */
const Records = ({ stats }) =>
  h(
    "section",
    { class: "panel" },
    h("h2", null, "Your record"),
    h(
      "table",
      { class: "grid records", "aria-label": "Your record" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("td", null),
          stats.map(({ suits }) =>
            h("th", { scope: "col" }, h(Pips, { suits }), count(suits, "suit")),
          ),
        ),
      ),
      h(
        "tbody",
        null,
        RECORDS.map(([name, read]) =>
          h(
            "tr",
            null,
            h("th", { scope: "row" }, name),
            stats.map((each) => h("td", null, read(each) ?? "–")),
          ),
        ),
      ),
    ),
    h("p", { class: "muted small" }, "Only first attempts at fresh deals set streaks and bests."),
  );

/** @param {{games: PastGame[]}} props */
const Recent = ({ games }) =>
  h(
    "section",
    { class: "panel" },
    h("h2", null, "Recent games"),
    games.length === 0
      ? h(
          "p",
          { class: "muted" },
          "None yet. ",
          h("a", { href: "/" }, "Play one"),
          ", and its replay will wait for you here.",
        )
      : h(
          "ul",
          { class: "recent" },
          games.map((game) =>
            h(
              "li",
              { key: game.race },
              h(
                "a",
                { href: `/race/${game.race}` },
                h(
                  "span",
                  null,
                  `${KINDS[game.kind]}, ${count(game.suits, "suit")}`,
                  h("small", null, dateTime(game.ended_at)),
                ),
                game.won && h("span", { class: "badge good" }, "won"),
                h(
                  "span",
                  null,
                  game.score,
                  h(
                    "small",
                    null,
                    game.racers > 1
                      ? `${ordinal(game.place)} of ${game.racers}`
                      : clockTime(game.time_ms),
                  ),
                ),
              ),
            ),
          ),
        ),
  );

/** @param {{profile: Profile, kind: Look["kind"], title: string}} props */
function Looks({ profile, kind, title }) {
  const app = useApp();
  const choice = (/** @type {Look} */ { id, wins, unlocked }) =>
    h(
      "label",
      { key: id, class: unlocked ? "look" : "look locked" },
      h("input", {
        type: "radio",
        name: kind,
        checked: profile[kind] === id,
        disabled: !unlocked,
        onChange: () => app.ask({ t: "edit_profile", [kind]: id }),
      }),
      h(LookPreview, { kind, id }),
      h(
        "span",
        { class: "look-name" },
        h("b", null, id),
        !unlocked && h("small", null, h(Icon, { name: "lock" }), count(wins, "win")),
      ),
    );
  return h(
    "section",
    { class: "panel" },
    h("h2", null, title),
    h(
      "div",
      { class: "looks", role: "radiogroup", "aria-label": title },
      profile.looks.filter((look) => look.kind === kind).map(choice),
    ),
  );
}

function Keeping() {
  const app = useApp();
  const [link, setLink] = useState(/** @type {DeviceLink | null} */ (null));
  const erase = async () => {
    const question = {
      title: "Delete your data?",
      text: "Your name, record, unlocks and leaderboard rows go for good, on every device.",
      yes: "Delete for good",
    };
    if (!(await app.confirm(question)) || !(await app.ask({ t: "delete_profile" }))) return;
    forgetAll();
    location.assign("/");
  };
  return h(
    "section",
    { class: "panel" },
    h("h2", null, "Your data"),
    h(
      "p",
      { class: "muted" },
      "This browser is your only key: there is no password. Link another device to play there too, and to keep a spare.",
    ),
    h(
      "div",
      { class: "actions" },
      h(
        Button,
        { icon: "screen", onClick: async () => setLink(await app.ask({ t: "link_device" })) },
        "Link a device",
      ),
      h(Button, { look: "quiet error", onClick: erase }, "Delete my data"),
    ),
    link && h(LinkDialog, { link, onClose: () => setLink(null) }),
  );
}

/** @param {{link: DeviceLink, onClose: () => void}} props */
function LinkDialog({ link, onClose }) {
  const left = link.expires_at - useNow(1000);
  return h(
    Dialog,
    { title: "Link a device", onClose },
    left <= 0
      ? h("p", { class: "muted" }, "This link has expired. Close it and make another.")
      : [
          h(QrCode, { link: link.link }),
          h(LinkField, { link: link.link, label: "Device link" }),
          h(
            "p",
            { class: "muted small" },
            `Open it on your other device within ${clockTime(left)}. It works once, and whoever opens it becomes you, so keep it to yourself.`,
          ),
        ],
  );
}
