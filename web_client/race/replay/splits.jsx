import { raceTime } from "../../state/formats.js";
import { t } from "../../state/text.js";
import { Button } from "../../ui/button.jsx";

/** @import { TimedGame } from "./timed-game.js" */

/**
 * When each game cleared each run, with the earlier time marked.
 * @param {{ sides: { name: string, game: TimedGame }[], seek: (time: number) => void }} props
 */
export function Splits({ sides, seek }) {
  const runs = Array.from({ length: sides[0].game.rules.goal }, (_, run) => run);
  /** @param {TimedGame} game @param {number} run */
  const split = (game, run) => {
    const time = game.splits.at(run);
    if (time === undefined) return <td class="muted">–</td>;
    const first = sides.every((other) => time <= (other.game.splits.at(run) ?? time));
    const look = first ? "quiet small first" : "quiet small";
    return (
      <td>
        <Button look={look} onClick={() => seek(time)}>
          {raceTime(time)}
        </Button>
      </td>
    );
  };
  const headings = [t("splits-title"), ...runs.map((run) => t("splits-run", { run: run + 1 }))];
  const rows = sides.map(({ name, game }) => (
    <tr>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      {runs.map((run) => split(game, run))}
    </tr>
  ));
  return (
    <div class="splits numbers" role="region" aria-label={t("splits-label")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((text) => (
              <th>{text}</th>
            ))}
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}
