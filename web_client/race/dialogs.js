// The dialogs of the race screen.

import { useApp, useRoom } from "../app/hooks.js";
import { PracticeDialog } from "../room/practice-dialog.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Switch } from "../ui/fields.js";
import { h, useState } from "../vendor/preact.js";
import { SeedHash } from "./countdown.js";
import { LiveStandings } from "./standings.js";

/** @typedef {"menu" | "keys" | "new" | "standings"} DialogName */
/**
 * @typedef {object} Props
 * @property {DialogName} name
 * @property {(name: DialogName | null) => void} open
 * @property {{ fourColours: boolean, setFourColours: (on: boolean) => void }} deck
 * @property {(() => void) | null} onStop
 */

const KEYS = /** @type {const} */ ([
  [["1", "…", "9", "0"], "Pick up a column's run, then put it on another"],
  [["←", "→", "Enter"], "The same, column by column"],
  [["↑", "↓"], "Hold more or fewer cards"],
  [["Enter", "Enter"], "Send a run to its best spot; so does a number twice"],
  [["Esc"], "Put the cards back"],
  [["Space", "D"], "Deal"],
  [["Z", "Ctrl+Z"], "Undo; hold to go further back"],
  [["H"], "Hint; again for another"],
  [["N"], "New game"],
  [["S"], "Standings"],
  [["R"], "Read the last card of each column to a screen reader"],
  [["M"], "Sound on or off"],
  [["?"], "This list"],
]);

const Keys = () =>
  h(
    "dl",
    { class: "keys", tabIndex: 0 },
    KEYS.map(([keys, meaning]) => [
      h(
        "dt",
        null,
        keys.map((key) => (key === "…" ? key : h("kbd", null, key))),
      ),
      h("dd", null, meaning),
    ]),
  );

/** @param {Props} props */
function Menu({ open, deck, onStop }) {
  const app = useApp();
  const room = useRoom();
  const [audible, setAudible] = useState(!app.sound.muted);
  const practice = room?.kind === "practice";
  /** @param {string} label @param {() => unknown} act */
  const item = (label, act) =>
    h(
      Button,
      {
        onClick: () => {
          open(null);
          act();
        },
      },
      label,
    );
  const restart = async () => {
    const question = {
      title: "Start this deal again?",
      text: "Your moves so far are dropped.",
      yes: "Restart",
    };
    if (await app.confirm(question)) await app.enter({ t: "resume_practice", restart: true });
  };
  return [
    h(
      "div",
      { class: "settings" },
      h(Switch, {
        label: "Sound",
        value: audible,
        onChange: (on) => {
          app.sound.muted = !on;
          setAudible(on);
        },
      }),
      h(Switch, {
        label: "Four-colour deck",
        value: deck.fourColours,
        onChange: deck.setFourColours,
      }),
    ),
    h(
      "div",
      { class: "menu-items" },
      practice && [
        h(Button, { onClick: () => open("new") }, "New game"),
        item("Restart this deal", restart),
      ],
      h(Button, { onClick: () => open("keys") }, "Keys"),
      onStop && item(practice ? "End this game" : "Stop", onStop),
      item(practice || room?.kind === "daily" ? "Home" : "Leave the room", () => app.leave()),
    ),
    practice && h("p", { class: "muted small" }, "This game waits for you for 30 days."),
    room?.race && h(SeedHash, { race: room.race }),
  ];
}

/** @param {Props} props */
export function RaceDialog(props) {
  const { name, open } = props;
  const onClose = () => open(null);
  if (name === "new") return h(PracticeDialog, { onClose });
  if (name === "menu") return h(Dialog, { key: name, title: "Menu", onClose }, h(Menu, props));
  const [title, content] =
    name === "keys" ? ["Keys", h(Keys, null)] : ["Standings", h(LiveStandings, null)];
  return h(Dialog, { key: name, title, wide: true, onClose }, content);
}
