import { isError } from "../../../core/problems/problem.ts";
import { amount } from "../../../core/problems/phrases.ts";
import { slug } from "../../../core/text/slug.ts";
import { note } from "../book/keeping.ts";
import { freshOutline, goTo } from "../book/outline.ts";
import { engine } from "../engine/client.ts";
import type { ExportFormat } from "../engine/exports.ts";
import type { BookOutline } from "../engine/outline.ts";
import { ask, notify, whileBusy } from "./ask.tsx";

const KEPT_MS = 60_000;

export function saveAs(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

async function download({ title }: BookOutline, suffix: string, make: () => Promise<Blob>): Promise<boolean> {
  let isDone = false;
  await whileBusy("Making the zip…", async () => {
    saveAs(`${slug(title).slice(0, 60) || "book"}${suffix}.zip`, await make());
    isDone = true;
  });
  return isDone;
}

async function mayHoldSecrets({ secrets }: BookOutline, what: string): Promise<boolean> {
  const body = `This book has ${amount(secrets, "secret")}, and ${what} leaves nothing out. Keep it from your players.`;
  return !secrets || Boolean(await ask("This zip holds your secrets", body, [["Download with secrets", true]]));
}

async function mayBeDraft({ problems }: BookOutline): Promise<boolean> {
  const errors = problems.filter(isError);
  if (!errors.length) return true;
  const answer = await ask(
    `This book has ${amount(errors.length, "error")}`,
    `${errors[0]!.fact} Until that is mended, it is a draft.`,
    [
      ["Show me", "show"],
      ["Download the draft", "draft"],
    ],
  );
  if (answer === "show") goTo(errors[0]!);
  return answer === "draft";
}

export async function downloadProject(): Promise<boolean> {
  const outline = await freshOutline();
  if (!(await mayHoldSecrets(outline, "the project"))) return false;
  const downloadedAt = Date.now();
  const isDone = await download(outline, "", engine.projectZip);
  if (isDone) note({ downloadedAt });
  return isDone;
}

export async function downloadSite(): Promise<void> {
  const outline = await freshOutline();
  if (!(await mayBeDraft(outline)) || !(await download(outline, "-site", engine.siteZip))) return;
  const left = outline.secrets ? `It leaves out ${amount(outline.secrets, "secret")}. ` : "";
  notify(`${left}Unzip it and open index.html, or give the zip to any web host.`);
}

export async function downloadExport(format: ExportFormat): Promise<void> {
  const outline = await freshOutline();
  if ((await mayBeDraft(outline)) && (await mayHoldSecrets(outline, "an export")))
    await download(outline, `-${format}`, () => engine.exportZip(format));
}
