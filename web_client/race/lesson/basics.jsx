// The rules in five actions, on a table laid out so that each action shows one rule.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Game, openingTable } from "../../game/game.js";
import { rulesOf } from "../../game/rules.js";
import { t } from "../../state/text.js";
import { Button } from "../../ui/button.jsx";
import { useAnnouncer } from "../announcer.js";
import { useLine } from "./line.js";
import { TeachingTable } from "./teaching-table.jsx";

/** Each column's face-down cards, and then its face-up ones. */
const LESSON_COLUMNS = Object.freeze([
  ["9H", "KS QS JS TS 9S 8S 7S"],
  ["4H 8H 2H", "5S"],
  ["", "6S"],
  ["JH 3H", "9H"],
  ["5H JS", "KH"],
  ["7H QS", "3S 2S"],
  ["TH 6H", "JH"],
  ["AH 8S", "9S"],
  ["QH 4S", "2H"],
  ["TS 7S", "KS"],
]);
const FIRST_DEAL = "4S TH 7H QH 8H AS 2S 6H TS 8S";

/** Each step's name in the catalogue, and its action. */
const STEPS = Object.freeze([
  ["move", "2>3"],
  ["run", "3>1x2"],
  ["gap", "5>3"],
  ["deal", "deal"],
  ["clear", "6>1x3"],
]);

function start() {
  const cards = (/** @type {string} */ text) => text.split(" ").filter(Boolean);
  const rules = rulesOf();
  const deal = {
    columns: LESSON_COLUMNS.map((parts) => parts.flatMap(cards)),
    stock: cards(FIRST_DEAL),
  };
  const table = {
    ...openingTable(deal, rules),
    face_down: LESSON_COLUMNS.map(([down]) => cards(down).length),
    face_up: LESSON_COLUMNS.map(([, up]) => cards(up)),
  };
  return new Game(table, rules, deal);
}

/** @param {{ onClose: () => void }} props */
export function Basics({ onClose }) {
  const announcer = useAnnouncer();
  const line = useLine(start, announcer);
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  const done = line.actions.length;
  const [name, wanted] = STEPS.at(done) ?? ["end"];
  /** @param {string} action */
  const onPlay = (action) => {
    if (action === wanted || action === "undo") line.play(action);
    else announcer.say(t("basics-other-move"), "hint");
  };
  return (
    <dialog ref={dialog} class="lesson-dialog" aria-label={t("basics-start")} onCancel={onClose}>
      <TeachingTable
        game={line.game}
        announcer={announcer}
        onPlay={onPlay}
        enabled={Boolean(wanted)}
        suggestion={wanted}
        mood={wanted ? "idle" : "happy"}
        caption={wanted ? t("basics-progress", { step: done + 1, steps: STEPS.length }) : ""}
        title={t(`basics-${name}`)}
        text={t(`basics-${name}-text`)}
      >
        <Button look={wanted ? "quiet" : "primary"} icon="back" onClick={onClose}>
          {t("basics-return")}
        </Button>
        {wanted && (
          <Button look="primary" onClick={() => line.play(wanted)}>
            {t("lesson-show")}
          </Button>
        )}
      </TeachingTable>
    </dialog>
  );
}
