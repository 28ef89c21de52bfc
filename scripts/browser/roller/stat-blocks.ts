import { rebased, statBlockPath } from "../../core/site/addresses.ts";
import { element, site } from "../page/document.ts";
import { loadScript } from "../page/load.ts";
import { complaint } from "./complaint.ts";

/** Each block is a file of its own, and fills its place when it has come. */
export function statBlocksOf(keys: readonly string[]): HTMLElement {
  const places = keys.map((key) => {
    const place = element("div", {});
    // A key may come from a loaded log, and must name no other script.
    loadScript<string>(statBlockPath(key.replace(/[/\\?#%]/g, ""))).then(
      (html) => (place.innerHTML = rebased(html, site.root)),
      (fault) => place.append(complaint(fault)),
    );
    return place;
  });
  return element("div", { className: "stat-blocks", ariaLive: "off" }, ...places);
}
