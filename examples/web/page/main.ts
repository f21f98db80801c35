// The page: its views, and the table that they share. No rule is known here.

import { showViews } from "./shell/views.js";
import { Table } from "./board/table.js";
import { boardView } from "./board/view.js";
import { clubViews } from "./club/views.js";

const table = new Table();
showViews([boardView(table), ...clubViews(table)]);

// Without it, as on a plain `http` host, only a page that is already open works offline.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
