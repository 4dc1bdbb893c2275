import { Loading } from "../ui/state.js";
import { h } from "../vendor/preact.js";

export const Shell = () => h(Loading, null);
