/** The page's own words. A board has its own catalogue, and the API words all that a game says. */

import { inLanguage } from "../language.js";
import { de } from "./de.js";
import { en } from "./en.js";

export const T = inLanguage({ en, de });
