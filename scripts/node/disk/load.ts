import { type CompileOptions, compileProject, type Project } from "../../core/compile/project.ts";
import { STOCK } from "../stock.ts";
import { filesOnDisk } from "./files.ts";

/** Reads and checks a project, a bare folder of tables, or one file. */
export async function loadProject(path: string, options?: CompileOptions): Promise<Project> {
  return compileProject(filesOnDisk(path), STOCK, options);
}
