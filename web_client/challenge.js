// An open round is on the way to a table, so it has a small script of its own. See later.js.

import "./main.jsx";

export { OpenRound } from "./room/challenge/open-round.jsx";
