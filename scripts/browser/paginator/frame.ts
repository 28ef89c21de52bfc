import type { FromPages, ToPages } from "../../core/render/messages.ts";
import { paginate } from "./paginate.ts";

/** Sets the pages that the page around this frame sends. */
export function serveParent(): void {
  const tell = (message: FromPages): void => parent.postMessage(message, "*");
  const [flow, blocks] = [document.getElementById("flow")!, {} as Record<string, string>];
  let work = Promise.resolve();
  async function obey(message: ToPages): Promise<void> {
    if (message.type === "print") return print();
    if (message.type === "show") return document.getElementById(message.spot.id ?? "")?.scrollIntoView();
    Object.assign(blocks, message.update.blocks);
    flow.innerHTML = message.update.flow.replace(/<template data-key="(\w+)"><\/template>/g, (_, key) => blocks[key]!);
    const old = document.querySelector("main");
    document.body.append(flow);
    const report = await paginate(message.bookletPages);
    old?.remove();
    document.documentElement.dataset.paginated = "";
    for (const type of ["set", "checked"] as const) tell({ type, serial: message.serial, report });
  }
  addEventListener("message", ({ source, data }) => {
    if (source === parent) work = work.then(() => obey(data as ToPages));
  });
  tell({ type: "ready" });
}
