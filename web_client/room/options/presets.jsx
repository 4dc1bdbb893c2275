/** @import { RoomView } from "../../net/messages.js" */

import { useId } from "preact/hooks";
import { useApp } from "../../state/hooks.js";
import { t } from "../../state/text.js";
import { saveOptions } from "./save.js";

const DAY = 86_400;
const SINGLE = { open_for: null, rounds: null, knockout: false, teams: null };

/** Each preset sets when people play and how races add up. None changes the game's rules. */
const PRESETS = {
  single: SINGLE,
  "best-of-3": { ...SINGLE, rounds: 3 },
  knockout: { ...SINGLE, knockout: true },
  teams: { ...SINGLE, rounds: 3, teams: 2 },
  challenge: { ...SINGLE, open_for: DAY },
  league: { ...SINGLE, open_for: 7 * DAY, rounds: 4 },
};

/** The usual formats, for a host to pick from. None is checked if the options are a mix of their own. @param {{room: RoomView}} props */
export function Presets({ room }) {
  const app = useApp();
  const group = useId();
  /** @type {Record<string, unknown>} */
  const options = room.options;
  return (
    <div class="presets" role="radiogroup" aria-label={t("presets-title")}>
      {Object.entries(PRESETS).map(([name, preset]) => (
        <label>
          <input
            type="radio"
            name={group}
            checked={Object.entries(preset).every(([option, value]) => options[option] === value)}
            // It is ticked only once the server has changed the room, so a refusal leaves the old
            // tick.
            onClick={(/** @type {Event} */ event) => {
              event.preventDefault();
              app.attempt(saveOptions(app, preset));
            }}
          />
          <b>{t(`preset-${name}`)}</b>
          <small>{t(`preset-${name}-text`)}</small>
        </label>
      ))}
    </div>
  );
}

/** A series that has begun keeps its format. @param {RoomView} room */
export const mayChangeFormat = ({ series }) => !series || series.played === 0 || series.over;
