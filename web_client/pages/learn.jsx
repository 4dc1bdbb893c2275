import { t } from "../state/text.js";
import { RANK_PATHS, SUIT_PATHS } from "../table/faces.js";
import { Button } from "../ui/button.jsx";
import { Frame } from "../ui/frame.jsx";
import { rich } from "../ui/rich.jsx";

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

export const LearnPage = () => (
  <Frame title={t("learn-tab")}>
    <header class="page-head">
      <div>
        <h1>{t("learn-title")}</h1>
        <p class="muted">{t("learn-lead")}</p>
      </div>
      <Button look="primary large" icon="play" href="/learn/lesson">
        {t("learn-take-lesson")}
      </Button>
    </header>
    <div class="learn">
      <nav aria-label={t("learn-chapters")}>
        {CHAPTERS.map(([id]) => (
          <a href={`#${id}`}>{t(`learn-${id}`)}</a>
        ))}
      </nav>
      <article>
        {CHAPTERS.map(([id, points]) => (
          <section id={id}>
            <h2>{t(`learn-${id}`)}</h2>
            <p>{t(`learn-${id}-lead`)}</p>
            {id === "rules" && (
              <div class="examples">
                {EXAMPLES.map((example) => (
                  <Example {...example} />
                ))}
              </div>
            )}
            <ul>
              {points.map((point) => (
                <li>{rich(`learn-${id}-${point}`)}</li>
              ))}
            </ul>
          </section>
        ))}
      </article>
    </div>
  </Frame>
);

/** A few cards in a column. @param {{name: string, cards: string[]}} props */
const Example = ({ name, cards }) => (
  <figure>
    <svg viewBox="0 0 72 150" aria-hidden="true">
      {cards.map(([rank, suit], index) => (
        <g transform={`translate(1 ${1 + 30 * index})`} class={suit === "H" ? "red" : undefined}>
          <rect class="scene-card" width={70} height={88} rx={7} />
          <path class="scene-rank" d={RANK_PATHS[rank]} transform="translate(10 7)scale(.6)" />
          <path d={SUIT_PATHS[suit]} transform="translate(40 15.5)scale(.9)" />
          <path d={SUIT_PATHS[suit]} transform="translate(35 58)scale(1.7)" />
        </g>
      ))}
    </svg>
    <figcaption>{t(`learn-example-${name}`)}</figcaption>
  </figure>
);
