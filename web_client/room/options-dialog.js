/** @import { OptionChanges, Options, RoomView } from "../messages.js" */
import { useApp } from "../app/hooks.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Complaint, Form, Menu, Setting, Switch, TextField } from "../ui/fields.js";
import { duration } from "../ui/words.js";
import { h, useState } from "../vendor/preact.js";
import { DealSettings } from "./practice-dialog.js";
import { usualSeats, usualTimeLimit } from "./rules.js";

const TIME_LIMITS = [1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 60, 90, 120, 180].map(
  (minutes) => 60 * minutes,
);
const CLOSING_TIMES = [5, 30, 60, 120, 180, 300, 600, 1200];
const COUNTDOWNS = [0, 3, 5, 10, 20, 30, 60];

/**
 * Round numbers of seconds, and the present one, which another client may have set.
 * @param {number[]} usual
 * @param {unknown} present
 * @returns {[number, string][]}
 */
const spans = (usual, present) =>
  [...new Set(typeof present === "number" ? [...usual, present] : usual)]
    .sort((a, b) => a - b)
    .map((seconds) => [seconds, duration(seconds)]);

/** Every room option. They are saved together, so ready flags reset once. @param {{room: RoomView, onClose: () => void}} props */
export function OptionsDialog({ room, onClose }) {
  const { socket } = useApp();
  const [changes, setChanges] = useState(/** @type {OptionChanges} */ ({}));
  const [complaint, setComplaint] = useState(/** @type {string | null} */ (null));
  const draft = { ...room.options, ...changes };
  const change = (/** @type {OptionChanges} */ more) => setChanges({ ...changes, ...more });
  /** @param {keyof Options} option */
  const bound = (option) => ({
    value: /** @type {any} */ (draft[option]),
    onChange: (/** @type {unknown} */ value) => change({ [option]: value }),
  });
  const seed = String(changes.seed ?? "");
  const keepsSeed = room.typed_seed && !("seed" in changes);
  const save = () => {
    if (Object.keys(changes).length === 0) return onClose();
    const options = "seed" in changes ? { ...changes, seed: seed.trim() || null } : changes;
    socket
      .request({ t: "set_options", options })
      .then(onClose, (refusal) => setComplaint(refusal.message));
  };
  return h(
    Dialog,
    { title: "Room options", wide: true, onClose },
    h(
      Form,
      { class: "stack", onSubmit: save },
      h(DealSettings, {
        draft,
        change,
        seed,
        onSeed: (seed) => change({ seed }),
        seedHint: keepsSeed
          ? "One is set for the next race."
          : "For the next race only. The others learn that you typed one.",
      }),
      keepsSeed &&
        h(
          Button,
          { look: "small", onClick: () => change({ seed: null }) },
          "Forget the typed seed",
        ),
      h("h3", null, "The race"),
      h(
        "div",
        { class: "settings" },
        h(Menu, {
          label: "Rank winners by",
          ...bound("rank_by"),
          choices: [
            ["score", "Score"],
            ["time", "Time"],
          ],
        }),
        h(Menu, {
          label: "Time limit",
          ...bound("time_limit"),
          choices: [
            [null, `${duration(usualTimeLimit(draft))} (usual)`],
            ...spans(TIME_LIMITS, room.options.time_limit),
          ],
        }),
        h(Menu, {
          label: "Closing time",
          hint: "What the others have once a person has won. Usually 3 minutes, or half the winner’s time if that is longer.",
          ...bound("closing_time"),
          choices: [
            ["auto", "Usual"],
            ["off", "Off"],
            ...spans(CLOSING_TIMES, room.options.closing_time),
          ],
        }),
        h(Menu, {
          label: "Countdown",
          ...bound("countdown"),
          choices: spans(COUNTDOWNS, room.options.countdown),
        }),
        h(Switch, { label: "Allow hints", ...bound("hints") }),
      ),
      h("h3", null, "The room"),
      h(
        "div",
        { class: "settings" },
        h(Switch, {
          label: "Public",
          hint: "Anyone can find it and join. Chat gives way to fixed reactions.",
          ...bound("public"),
        }),
        h(Switch, {
          label: "Show tables to watchers",
          hint: "A racer could watch from a second device.",
          ...bound("open_boards"),
        }),
        h(
          Setting,
          { label: "Seats", hint: "Whoever finds no seat watches." },
          h(TextField, {
            type: "number",
            min: 1,
            max: 100,
            placeholder: usualSeats(draft),
            value: String(draft.seats ?? ""),
            onChange: (seats) => change({ seats: seats ? Number(seats) : null }),
          }),
        ),
      ),
      h(
        "div",
        { class: "dialog-foot" },
        h(Complaint, { text: complaint }),
        h(
          "div",
          { class: "actions end" },
          h(Button, { onClick: onClose }, "Cancel"),
          h(Button, { submit: true, look: "primary" }, "Save"),
        ),
      ),
    ),
  );
}
