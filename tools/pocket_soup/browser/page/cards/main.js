// Starts cards.html. Its controls answer at once, and their jobs wait for the first, which loads.

import { onLanguage, startLanguage } from "../shared/language.js";
import { loadRules } from "../shared/rules.js";
import { startAdding } from "./adding.js";
import { resumeDraft } from "./draft.js";
import { startEditor } from "./editor.js";
import { startKeeping } from "./keeping.js";
import { loadFonts } from "./lettering.js";
import { startPad } from "./pad.js";
import { startPrinting } from "./printing.js";
import { startShelf } from "./shelf.js";
import { startTable } from "./table.js";
import { inTurn, unsay } from "./talk.js";

inTurn(() => Promise.all([loadRules(), loadFonts()]));
inTurn(resumeDraft);
startTable();
startAdding();
startPad();
startEditor();
startKeeping();
startShelf();
startPrinting();
startLanguage();
onLanguage(unsay);
// A family may come here first. The game's page renews the offline copy, and says how that went.
navigator.serviceWorker?.register("offline.js").catch(() => {});
