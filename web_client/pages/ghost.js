import { Frame } from "../app/frame.js";
import { useAnswer, useApp } from "../app/hooks.js";
import { Button } from "../ui/button.js";
import { fact } from "../ui/grid.js";
import { Loading, State } from "../ui/state.js";
import { dateTime, raceTime } from "../ui/words.js";
import { h } from "../vendor/preact.js";

/** An invitation to race a recorded game. @param {{race: string, seat: string}} props */
export function GhostPage({ race: id, seat }) {
  const app = useApp();
  const { answer, refusal } = useAnswer({ t: "get_result", race: id });
  const result = answer?.result;
  const ghost = result?.players.find((player) => player.seat === Number(seat));
  const gone = (/** @type {string} */ text) =>
    h(
      State,
      { page: true, mood: "sad", title: "No ghost to race", text },
      h(Button, { look: "primary", href: "/" }, "Go home"),
    );
  const content = () => {
    if (!result) return refusal ? gone(refusal.message) : h(Loading, null);
    if (!ghost) return gone("Nobody sat in that seat.");
    if (result.seed === null)
      return gone(`This deal stays closed until ${dateTime(result.reveal_at)}.`);
    if (result.replay_until < app.socket.clock.now())
      return gone("The moves of this race are no longer kept.");
    const race = () => app.enter({ t: "create_room", ghost: { race: id, seat: ghost.seat } });
    return h(
      "div",
      { class: "door" },
      h(State, {
        page: true,
        mood: "happy",
        title: "Race a ghost",
        text: [
          `You get the ${result.options.suits}-suit deal that `,
          h("bdi", null, ghost.name),
          " played, and their game runs beside yours, move for move. It is unranked.",
        ],
      }),
      h(
        "dl",
        { class: "facts" },
        fact("Runs", ghost.runs, "of 8"),
        fact("Score", ghost.score),
        fact("Time", raceTime(ghost.time_ms)),
      ),
      h(Button, { look: "primary large", icon: "play", onClick: race }, "Race this ghost"),
    );
  };
  return h(Frame, { title: "Race a ghost" }, content());
}
