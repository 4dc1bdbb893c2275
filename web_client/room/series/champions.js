/** @import { Champions } from "../../net/messages.js" */

import { list } from "../../state/formats.js";
import { t } from "../../state/text.js";
import { nameOf } from "../../ui/name.jsx";
import { teamName } from "./teams.jsx";

/** More names than this are counted, not listed. */
const MOST_NAMES = 4;

/** @param {string[]} names */
export const shortList = (names) =>
  names.length > MOST_NAMES
    ? list([
        ...names.slice(0, MOST_NAMES - 1),
        t("series-others", { count: names.length - MOST_NAMES + 1 }),
      ])
    : list(names);

/** @param {Champions} champions */
export const championNames = ({ people, teams }) =>
  shortList(teams.length > 0 ? teams.map(teamName) : people.map(nameOf));
