import { Frame } from "../app/frame.js";
import { rich, t } from "../app/text.js";
import { RANK_PATHS, SUIT_PATHS } from "../table/faces.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact.js";

/** Each chapter's points, by their names in the catalogue. */
const CHAPTERS = Object.entries({
  rules: ["rank", "run", "gap", "turn", "deal", "clear", "undo"],
  scoring: ["undo", "same-cards", "progress", "closing", "par"],
  ways: ["quick", "sprint", "friends", "challenge", "series", "daily"],
  "one-suit": ["turn", "high", "gap"],
  "two-suits": ["suit", "mess", "sort"],
  "four-suits": ["gap", "high", "count", "tidy"],
  mistakes: ["deal", "move", "king", "ace", "undo"],
  expect: ["one", "two", "four"],
});

const EXAMPLES = [
  { name: "run", cards: ["9S", "8S", "7S"] },
  { name: "mixed", cards: ["9S", "8H", "7H"] },
  { name: "broken", cards: ["9S", "4S", "QS"] },
];

export const LearnPage = () =>
  h(
    Frame,
    { title: t("learn-tab") },
    h(
      "header",
      { class: "page-head" },
      h("div", null, h("h1", null, t("learn-title")), h("p", { class: "muted" }, t("learn-lead"))),
      h(
        Button,
        { look: "primary large", icon: "play", href: "/learn/lesson" },
        t("learn-take-lesson"),
      ),
    ),
    h(
      "div",
      { class: "learn" },
      h(
        "nav",
        { "aria-label": t("learn-chapters") },
        CHAPTERS.map(([id]) => h("a", { href: `#${id}` }, t(`learn-${id}`))),
      ),
      h(
        "article",
        null,
        CHAPTERS.map(([id, points]) =>
          h(
            "section",
            { id },
            h("h2", null, t(`learn-${id}`)),
            h("p", null, t(`learn-${id}-lead`)),
            id === "rules" &&
              h(
                "div",
                { class: "examples" },
                EXAMPLES.map((example) => h(Example, example)),
              ),
            h(
              "ul",
              null,
              points.map((point) => h("li", null, rich(`learn-${id}-${point}`))),
            ),
          ),
        ),
      ),
    ),
  );

/** A few cards in a column. @param {{name: string, cards: string[]}} props */
const Example = ({ name, cards }) =>
  h(
    "figure",
    null,
    h(
      "svg",
      { viewBox: "0 0 72 150", "aria-hidden": "true" },
      cards.map(([rank, suit], index) =>
        h(
          "g",
          { transform: `translate(1 ${1 + 30 * index})`, class: suit === "H" ? "red" : undefined },
          h("rect", { class: "scene-card", width: 70, height: 88, rx: 7 }),
          h("path", {
            class: "scene-rank",
            d: RANK_PATHS[rank],
            transform: "translate(10 7)scale(.6)",
          }),
          h("path", { d: SUIT_PATHS[suit], transform: "translate(40 15.5)scale(.9)" }),
          h("path", { d: SUIT_PATHS[suit], transform: "translate(35 58)scale(1.7)" }),
        ),
      ),
    ),
    h("figcaption", null, t(`learn-example-${name}`)),
  );
