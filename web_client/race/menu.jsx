// The race screen's menu: settings, and what is too rare to have a button beside the cards.

import { playOf, wordsOf } from "../game/modes.js";
import { useApp } from "../state/hooks.js";
import { preferences } from "../state/preferences.js";
import { t } from "../state/text.js";
import { Button } from "../ui/button.jsx";
import { Switch } from "../ui/fields.jsx";
import { LanguagePicker } from "../ui/language-picker.jsx";
import { ShareButton } from "../ui/share.jsx";

/** @import { RoomView } from "../net/messages.js" */
/** @import { DialogName } from "./dialogs.jsx" */

function Settings() {
  const { soundOff, fourColours } = preferences;
  return (
    <div class="settings">
      <Switch
        label={t("menu-sound")}
        value={!soundOff.value}
        onChange={(on) => {
          soundOff.value = !on;
        }}
      />
      <Switch
        label={t("menu-four-colours")}
        value={fourColours.value}
        onChange={(on) => {
          fourColours.value = on;
        }}
      />
    </div>
  );
}

/** What lets anyone check afterwards that the deal was not changed. @param {{ hash: string }} props */
const SeedHash = ({ hash }) => (
  <details class="seed-hash">
    <summary>{t("menu-proof")}</summary>
    <p>{t("menu-proof-text")}</p>
    <code dir="ltr" translate={false}>
      {hash}
    </code>
  </details>
);

/** @param {{ room: RoomView, open: (name: DialogName | null) => void, onStop: (() => void) | null }} props */
export function RaceMenu({ room, open, onStop }) {
  const app = useApp();
  const { saved } = playOf(room);
  const words = wordsOf(room);
  const hash = room.race?.seed_hash;
  /** @param {string} label @param {() => unknown} act */
  const item = (label, act) => {
    const onClick = () => {
      open(null);
      act();
    };
    return <Button onClick={onClick}>{label}</Button>;
  };
  const restart = () => app.enter({ t: "resume_practice", restart: true });
  return (
    <>
      <Settings />
      <div class="menu-items">
        {saved && (
          <>
            <Button onClick={() => open("new")}>{t("menu-new")}</Button>
            {item(t("menu-restart"), restart)}
          </>
        )}
        {app.roomAddress.startsWith("/deal/") && (
          <ShareButton link={location.origin + app.roomAddress}>{t("menu-share")}</ShareButton>
        )}
        <Button onClick={() => open("keys")}>{t("menu-keys")}</Button>
        {onStop && item(t(words.stop), onStop)}
        {item(t(words.leave), () => app.leave())}
      </div>
      {saved && <p class="muted small">{t("menu-saved")}</p>}
      <LanguagePicker />
      {hash && <SeedHash hash={hash} />}
    </>
  );
}
