// Live rolling, and the log.
import { showLog, startLog } from "./roller/log-view.ts";
import { lightRows } from "./roller/result.ts";
import { startRoller } from "./roller/roller.ts";
import { findAll } from "./page/document.ts";

function lightRowInAddress(): void {
  const [, source, row] = /^#(.+):(\d+)$/.exec(location.hash) ?? [];
  if (source) lightRows([{ source: decodeURI(source), row: Number(row) }])[0]?.scrollIntoView({ block: "center" });
}

findAll<HTMLFormElement>(".roller").forEach(startRoller);
startLog(() => {
  lightRows([]);
  for (const status of findAll(".roller [role=status]")) status.replaceChildren();
});
showLog();
addEventListener("hashchange", lightRowInAddress);
lightRowInAddress();
