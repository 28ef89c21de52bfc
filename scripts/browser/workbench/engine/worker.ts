// The Worker's side: all of core runs here, so that no work on a book holds up the typing.
import { Refusal } from "../../../core/problems/refusal.ts";
import { takeChanges, warmUp } from "./draft.ts";
import { misfits, pagesUpdate } from "./documents.ts";
import { isOnlyProse, pastedRows, sample, settled } from "./imports.ts";
import { creatures, formSchemas, icons, inputs, insight, tryRoll } from "./insight.ts";
import { outline } from "./outline.ts";

/** A function of a module that is loaded when it is first called. */
function later<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name): Module[Name] {
  return (async (...values: unknown[]) => ((await load())[name] as CallableFunction)(...values)) as Module[Name];
}

const SERVICES = {
  ...{ takeChanges, warmUp, outline, pagesUpdate, misfits },
  ...{ insight, creatures, formSchemas, icons, inputs, tryRoll },
  newLair: later(() => import("./lairs.ts"), "newLair"),
  ...{ isOnlyProse, settled, pastedRows, sample },
  asYaml: later(() => import("./conversion.ts"), "asYaml"),
  conversion: later(() => import("./conversion.ts"), "conversion"),
  sitePage: later(() => import("./site.ts"), "sitePage"),
  siteText: later(() => import("./site.ts"), "siteText"),
  siteZip: later(() => import("./site.ts"), "siteZip"),
  projectZip: later(() => import("./zips.ts"), "projectZip"),
  unzipped: later(() => import("./zips.ts"), "unzipped"),
  exportZip: later(() => import("./exports.ts"), "exportZip"),
};

export type Services = typeof SERVICES;

export function serve(port: MessagePort): void {
  port.onmessage = async ({ data: { serial, name, values } }) => {
    try {
      port.postMessage({ serial, value: await (SERVICES[name as keyof Services] as CallableFunction)(...values) });
    } catch (fault) {
      const message = fault instanceof Refusal ? `${fault.message} ${fault.fix}` : (fault as Error).message;
      port.postMessage({ serial, message });
    }
  };
}
