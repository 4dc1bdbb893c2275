import { Frame } from "../app/frame.js";
import { RANK_PATHS, SUIT_PATHS } from "../table/faces.js";
import { Button } from "../ui/button.js";
import { Mascot } from "../ui/mascot.js";
import { h } from "../vendor/preact.js";
import { CHAPTERS, EXAMPLES } from "./learn-text.js";

export const LearnPage = () =>
  h(
    Frame,
    { title: "Learn" },
    h(
      "header",
      { class: "room-head" },
      h(Mascot, null),
      h(
        "div",
        null,
        h("h1", null, "Learn Spider"),
        h("p", { class: "muted" }, "The rules take a minute. Four suits take a lifetime."),
      ),
      h(Button, { look: "primary large", icon: "play", href: "/learn/lesson" }, "Take the lesson"),
    ),
    h(
      "div",
      { class: "learn" },
      h(
        "nav",
        { "aria-label": "Chapters" },
        CHAPTERS.map(({ id, title }) => h("a", { href: `#${id}` }, title)),
      ),
      h(
        "article",
        null,
        CHAPTERS.map(({ id, title, lead, points }) =>
          h(
            "section",
            { id },
            h("h2", null, title),
            h("p", null, lead),
            id === "rules" &&
              h(
                "div",
                { class: "examples" },
                EXAMPLES.map((example) => h(Example, example)),
              ),
            h(
              "ul",
              null,
              points.map(([point, reason]) => h("li", null, h("b", null, point), " ", reason)),
            ),
          ),
        ),
      ),
    ),
  );

/** A few cards in a column. @param {{cards: string[], allowed: boolean, caption: string}} props */
const Example = ({ cards, allowed, caption }) =>
  h(
    "figure",
    { class: allowed ? "allowed" : undefined },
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
    h("figcaption", null, caption),
  );
