// Starts cards.html.

import { startLanguage } from "../shared/language.js";

startLanguage();
