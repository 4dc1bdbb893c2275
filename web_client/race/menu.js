// The race screen's menu: settings, and what is too rare to have a button beside the cards.

import { useApp, useSignal } from "../app/hooks.js";
import { preferences } from "../app/preferences.js";
import { t } from "../app/text.js";
import { Button } from "../ui/button.js";
import { Switch } from "../ui/fields.js";
import { LanguagePicker } from "../ui/language-picker.js";
import { ShareButton } from "../ui/share.js";
import { h } from "../vendor/preact.js";

/** @import { RoomView } from "../messages.js" */
/** @import { DialogName } from "./dialogs.js" */

function Settings() {
  const { soundOff, fourColours } = preferences;
  return h(
    "div",
    { class: "settings" },
    h(Switch, {
      label: t("menu-sound"),
      value: !useSignal(soundOff),
      onChange: (on) => {
        soundOff.value = !on;
      },
    }),
    h(Switch, {
      label: t("menu-four-colours"),
      value: useSignal(fourColours),
      onChange: (on) => {
        fourColours.value = on;
      },
    }),
  );
}

/** What lets anyone check afterwards that the deal was not changed. @param {{ hash: string }} props */
const Proof = ({ hash }) =>
  h(
    "details",
    { class: "seed-hash" },
    h("summary", null, t("menu-proof")),
    h("p", null, t("menu-proof-text")),
    h("code", { dir: "ltr", translate: false }, hash),
  );

/** @param {{ room: RoomView, open: (name: DialogName | null) => void, onStop: (() => void) | null }} props */
export function Menu({ room, open, onStop }) {
  const app = useApp();
  const practice = room.mode.name === "practice";
  const hash = room.race?.seed_hash;
  /** @param {string} label @param {() => unknown} act */
  const item = (label, act) => {
    const onClick = () => {
      open(null);
      act();
    };
    return h(Button, { onClick }, label);
  };
  const restart = () => app.enter({ t: "resume_practice", restart: true });
  return [
    h(Settings, null),
    h(
      "div",
      { class: "menu-items" },
      practice && [
        h(Button, { onClick: () => open("new") }, t("menu-new")),
        item(t("menu-restart"), restart),
      ],
      app.roomAddress.startsWith("/deal/") &&
        h(ShareButton, { link: location.origin + app.roomAddress }, t("menu-share")),
      h(Button, { onClick: () => open("keys") }, t("menu-keys")),
      onStop && item(practice ? t("menu-end") : t("tool-stop"), onStop),
      item(room.mode.keeps_game ? t("menu-home") : t("menu-leave"), () => app.leave()),
    ),
    practice && h("p", { class: "muted small" }, t("menu-saved")),
    h(LanguagePicker, null),
    hash && h(Proof, { hash }),
  ];
}
