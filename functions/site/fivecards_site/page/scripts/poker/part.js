// @ts-check
// The poker page, as a part that loads when it is first opened.

import { setUpPoker, showPoker } from "./poker.js";

setUpPoker();

export const open = showPoker;
