import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { MANIFESTS } from "../../core/files/inputs.ts";
import { Output } from "../build/output.ts";
import { filesOnDisk } from "../disk/files.ts";
import { outputFolder } from "../disk/out-folder.ts";
import { workbenchFiles } from "../workbench/files.ts";
import { print } from "./report.ts";

export async function writeWorkbench({ out }: { out?: string }): Promise<void> {
  const output = new Output(outputFolder(filesOnDisk("."), out, "workbench"), MANIFESTS.build);
  await output.write(workbenchFiles());
  print(`Open the workbench in a browser:\n${pathToFileURL(join(output.path, "index.html")).href}`);
}
