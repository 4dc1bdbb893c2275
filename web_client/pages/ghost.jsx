import { rulesOf } from "../game/rules.js";
import { dateTime, raceTime } from "../state/formats.js";
import { useAnswer, useApp } from "../state/hooks.js";
import { refusalText, refusalTitle } from "../state/refusal.js";
import { t } from "../state/text.js";
import { Button } from "../ui/button.jsx";
import { EmptyState, Loading } from "../ui/empty-state.jsx";
import { Frame } from "../ui/frame.jsx";
import { fact } from "../ui/grid.jsx";
import { nameOf } from "../ui/name.jsx";
import { rich } from "../ui/rich.jsx";
import { ShareButton } from "../ui/share.jsx";
import { NotFound } from "./lost.jsx";

/** An invitation to race a recorded game. @param {{race: string, seat: string}} props */
export function GhostPage({ race: id, seat }) {
  const app = useApp();
  const { answer, refusal } = useAnswer({ t: "get_result", race: id });
  const result = answer?.result;
  const ghost = result?.players.find((player) => player.seat === Number(seat));
  const gone = (/** @type {string} */ text) => (
    <NotFound title={refusalTitle(refusal, t("ghost-none"))} text={text} />
  );
  const content = () => {
    if (!result) return refusal ? gone(refusalText(refusal)) : <Loading />;
    if (!ghost) return gone(t("ghost-no-seat"));
    if (result.seed === null) return gone(t("ghost-closed", { until: dateTime(result.reveal_at) }));
    if (result.replay_until < app.socket.clock.now()) return gone(t("ghost-expired"));
    const race = () => app.enter({ t: "create_room", ghost: { race: id, seat: ghost.seat } });
    return (
      <div class="narrow-page">
        <EmptyState
          page
          mood="happy"
          title={t("ghost-title")}
          text={rich("ghost-text", {
            suits: result.options.suits,
            name: <bdi>{nameOf(ghost)}</bdi>,
          })}
        />
        <dl class="facts">
          {fact(
            t("figure-runs"),
            ghost.runs,
            t("figure-out-of", { total: rulesOf(result.options).goal }),
          )}
          {fact(t("figure-score"), ghost.score)}
          {fact(t("figure-time"), raceTime(ghost.time_ms))}
        </dl>
        <Button look="primary large" icon="play" onClick={race}>
          {t("ghost-race")}
        </Button>
        <ShareButton look="quiet" link={`${location.origin}/race/${id}/ghost/${ghost.seat}`} />
      </div>
    );
  };
  return <Frame title={t("ghost-title")}>{content()}</Frame>;
}
