// The daily's page is on the way to a table, so it has a small script of its own. See later.js.

import "./main.jsx";

export { DailyPage } from "./pages/daily/daily-page.jsx";
