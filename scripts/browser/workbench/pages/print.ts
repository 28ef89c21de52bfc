import { amount } from "../../../core/problems/phrases.ts";
import { PAPERS } from "../../../core/project/paper.ts";
import { capitalised } from "../../../core/text/slug.ts";
import { freshOutline } from "../book/outline.ts";
import type { OutlineDocument } from "../engine/outline.ts";
import { ask, notify, whileBusy } from "../ui/ask.tsx";
import { chosenEdition, chosenTab, edition, printedName, viewer } from "./viewers.ts";

/** Some browsers don't choose the paper by themselves. */
function paperName({ widthIn, heightIn }: OutlineDocument["sheet"]): string {
  const [short, long] = [Math.min(widthIn, heightIn), Math.max(widthIn, heightIn)];
  const [name] =
    Object.entries(PAPERS).find(
      ([, paper]) => Math.abs(paper.widthIn - short) + Math.abs(paper.heightIn - long) < 0.1,
    ) ?? [];
  const size = name ? capitalised(name) : `${+short.toFixed(2)} × ${+long.toFixed(2)} inch`;
  return `${size} paper${widthIn > heightIn ? ", landscape" : ""}`;
}

/** Prints the document in view, from inside its frame, so that nothing of the workbench is on the paper. */
export async function printPages(): Promise<void> {
  const { secrets, documents } = await freshOutline();
  if (secrets && edition.peek() === "gm") {
    const body = `This is the GM's edition. The players' edition leaves out ${amount(secrets, "secret")}.`;
    const answer = await ask("These pages hold your secrets", body, [
      ["Print the GM's edition", "gm"],
      ["Print the players' edition", "public"],
    ]);
    if (!answer) return;
    chosenEdition.value = answer;
  }
  chosenTab.value = printedName.peek();
  const current = viewer.peek()!;
  await whileBusy("Setting the pages…", async () => {
    if (!(await current.finished())) throw new Error(current.fault.peek());
    const { sheet } = documents.find(({ name }) => name === current.name)!;
    const folding = current.name === "folded" ? " Print on both sides, flipping on the short edge." : "";
    notify(
      `For a PDF, choose “Save as PDF” as the printer. Use ${paperName(sheet)}, at full size with no margins.${folding}`,
      { stays: true },
    );
    // The dialog stops the page from being drawn, so the line goes up first.
    await new Promise((resolve) => setTimeout(resolve, 50));
    current.tell({ type: "print" });
  });
}
