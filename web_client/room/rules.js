/** @import { Options, RoomView } from "../messages.js" */
import { useApp } from "../app/hooks.js";
import { later } from "../app/later.js";
import { Button } from "../ui/button.js";
import { Pips, SuitChoice } from "../ui/fields.js";
import { count, duration } from "../ui/words.js";
import { h, useState } from "../vendor/preact.js";

const OptionsDialog = later(async () => (await import("./options-dialog.js")).OptionsDialog, {
  Waiting: () => null,
});

/** @param {Pick<Options, "suits">} options */
export const usualTimeLimit = ({ suits }) => ({ 1: 900, 2: 1500, 4: 2400 })[suits];

/** @param {Options} options */
export const usualSeats = (options) => (options.public ? 8 : 100);

/**
 * The options that a racer would want to know before sitting down, as short phrases.
 * @param {Options} options
 */
export function optionWords(options) {
  const { closing_time } = options;
  return [
    duration(options.time_limit ?? usualTimeLimit(options)),
    options.rank_by === "time" ? "Fastest win" : "Best score wins",
    !options.winnable && "May be unwinnable",
    options.mixed_runs && "Mixed runs move",
    options.deal_on_empty && "Deal onto gaps",
    options.hints && "Hints on",
    options.open_boards && "Watchers see tables",
    closing_time === "off" && "No closing time",
    typeof closing_time === "number" && `${duration(closing_time)} after a win`,
  ].filter((words) => typeof words === "string");
}

/** @param {{words: string[], label: string}} props */
const Chips = ({ words, label }) =>
  h(
    "ul",
    { class: "chips", "aria-label": label },
    words.map((text) => h("li", { key: text }, text)),
  );

/** The rules of the next race, which the host can change. @param {{room: RoomView, hosting: boolean}} props */
export function RulesPanel({ room, hosting }) {
  const app = useApp();
  const [editing, setEditing] = useState(false);
  const { options } = room;
  const words = [
    ...optionWords(options),
    ...(room.typed_seed ? ["Seed typed by the host"] : options.winnable ? ["Winnable deal"] : []),
    `${duration(options.countdown)} countdown`,
    count(options.seats ?? usualSeats(options), "seat"),
    options.public ? "Public" : "Private",
  ];
  return h(
    "section",
    { class: "panel" },
    h(
      "header",
      null,
      h("h2", null, "Rules"),
      hosting &&
        h(
          Button,
          { look: "small", icon: "sliders", onClick: () => setEditing(true) },
          "All options",
        ),
    ),
    h(
      "div",
      { class: "stack", "aria-live": "polite" },
      hosting
        ? h(SuitChoice, {
            value: options.suits,
            onChange: (suits) => app.ask({ t: "set_options", options: { suits } }),
          })
        : h(
            "p",
            { class: "rules-suits" },
            h(Pips, { suits: options.suits }),
            count(options.suits, "suit"),
          ),
      h(Chips, { words, label: "Options" }),
    ),
    editing && hosting && h(OptionsDialog, { room, onClose: () => setEditing(false) }),
  );
}
