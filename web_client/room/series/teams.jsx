import { t } from "../../state/text.js";

/** Far apart on the colour wheel, most so for the first few teams. */
const HUES = [5, 210, 130, 48, 285, 175, 325, 85];

/** @param {number} team from 1 */
export const teamName = (team) => t("team-name", { team });

/** @param {{team: number}} props */
export const TeamBadge = ({ team }) => (
  <span class="badge team" style={{ "--hue": HUES[team - 1] }}>
    {teamName(team)}
  </span>
);
