import { render } from "preact";
import { resume } from "./book/books.ts";
import { followFolder } from "./book/folder.ts";
import { engine } from "./engine/client.ts";
import { keepOffline } from "./loading/offline.ts";
import { App } from "./ui/app.tsx";
import { notify } from "./ui/ask.tsx";
import { listenToWindow } from "./ui/shortcuts.ts";

addEventListener("unhandledrejection", ({ reason }) => notify(`That did not work. ${reason?.message ?? reason}`));
listenToWindow();
followFolder();
void engine.warmUp().then(keepOffline);
void resume().then(() => render(<App />, document.getElementById("workbench")!));
