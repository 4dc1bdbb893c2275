/** @import { MemberView, RoomView } from "../net/messages.js" */

import { gatheringOf } from "../game/modes.js";
import { useApp } from "../state/hooks.js";
import { t } from "../state/text.js";
import { Button } from "../ui/button.jsx";
import { Dialog } from "../ui/dialog.jsx";
import { Dropdown, Switch } from "../ui/fields.jsx";
import { nameOf } from "../ui/name.jsx";
import { teamName } from "./series/teams.jsx";

/** @param {number} team @returns {[number, string]} */
const teamChoice = (team) => [team, teamName(team)];

/**
 * What a host can set for one person. Each change takes effect at once.
 * @param {{room: RoomView, member: MemberView, onClose: () => void}} props
 */
export function MemberDialog({ room, member, onClose }) {
  const app = useApp();
  const { player } = member;
  const name = nameOf(member);
  const { teams, hints } = room.options;
  const handOver = async () => {
    const question = {
      title: t("member-hand-over-question", { name }),
      text: t("member-hand-over-effect"),
      yes: t("member-hand-over"),
    };
    if (await app.confirm(question)) await app.ask({ t: "hand_over", player });
  };
  return (
    <Dialog title={t("member-settings", { name })} onClose={onClose}>
      {teams && (
        <Dropdown
          label={t("column-team")}
          value={member.team}
          choices={Array.from({ length: teams }, (_, index) => teamChoice(index + 1))}
          onChange={(team) => app.ask({ t: "set_team", player, team })}
        />
      )}
      {gatheringOf(room).handicaps && !hints && (
        <Switch
          label={t("member-allow-hints")}
          hint={t("member-allow-hints-hint")}
          value={Boolean(member.hints)}
          onChange={(allowed) => app.ask({ t: "allow_hints", player, allowed })}
        />
      )}
      {player !== room.host && <Button onClick={handOver}>{t("member-hand-over")}</Button>}
    </Dialog>
  );
}
