import { Frame } from "../app/frame.js";
import { useAnswer, useApp } from "../app/hooks.js";
import { rich, t } from "../app/text.js";
import { Button } from "../ui/button.js";
import { fact } from "../ui/grid.js";
import { nameOf } from "../ui/name.js";
import { refusalText } from "../ui/refusal.js";
import { ShareButton } from "../ui/share.js";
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
      { page: true, mood: "sad", title: t("ghost-none"), text },
      h(Button, { look: "primary", href: "/" }, t("go-home")),
    );
  const content = () => {
    if (!result) return refusal ? gone(refusalText(refusal)) : h(Loading, null);
    if (!ghost) return gone(t("ghost-no-seat"));
    if (result.seed === null) return gone(t("ghost-closed", { until: dateTime(result.reveal_at) }));
    if (result.replay_until < app.socket.clock.now()) return gone(t("ghost-expired"));
    const race = () => app.enter({ t: "create_room", ghost: { race: id, seat: ghost.seat } });
    return h(
      "div",
      { class: "narrow-page" },
      h(State, {
        page: true,
        mood: "happy",
        title: t("ghost-title"),
        text: rich("ghost-text", {
          suits: result.options.suits,
          name: h("bdi", null, nameOf(ghost)),
        }),
      }),
      h(
        "dl",
        { class: "facts" },
        fact(t("figure-runs"), ghost.runs, t("figure-out-of", { total: result.options.goal ?? 8 })),
        fact(t("figure-score"), ghost.score),
        fact(t("figure-time"), raceTime(ghost.time_ms)),
      ),
      h(Button, { look: "primary large", icon: "play", onClick: race }, t("ghost-race")),
      h(ShareButton, { look: "quiet", link: `${location.origin}/race/${id}/ghost/${ghost.seat}` }),
    );
  };
  return h(Frame, { title: t("ghost-title") }, content());
}
