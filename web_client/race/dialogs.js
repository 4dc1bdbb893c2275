// The dialogs of the race screen.

import { t } from "../app/text.js";
import { PracticeDialog } from "../room/practice-dialog.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../vendor/preact.js";
import { HowToPlay } from "./how-to-play.js";
import { Menu } from "./menu.js";
import { KeyList } from "./shortcuts.js";
import { LiveStandings } from "./standings.js";

/** @import { RoomView } from "../messages.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @typedef {"menu" | "help" | "keys" | "new" | "standings"} DialogName */

/**
 * @param {object} props
 * @param {DialogName} props.name
 * @param {RoomView} props.room
 * @param {(name: DialogName | null) => void} props.open
 * @param {(() => void) | null} props.onStop Null once my game is over.
 */
export function RaceDialog({ name, room, open, onStop }) {
  const onClose = () => open(null);
  /** @param {string} title @param {ComponentChildren} content */
  const dialog = (title, content) =>
    h(Dialog, { key: name, title, wide: name !== "menu", onClose }, content);
  switch (name) {
    case "new":
      return h(PracticeDialog, { onClose });
    case "menu":
      return dialog(t("tool-menu"), h(Menu, { room, open, onStop }));
    case "help":
      return dialog(t("tool-help"), h(HowToPlay, { room }));
    case "keys":
      return dialog(t("menu-keys"), h(KeyList, null));
    case "standings":
      return dialog(t("standings-title"), h(LiveStandings, null));
  }
}
