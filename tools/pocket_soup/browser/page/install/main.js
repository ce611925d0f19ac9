// Starts install.html.

import { startLanguage } from "../shared/language.js";

startLanguage();
