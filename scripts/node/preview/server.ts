import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Problem } from "../../core/problems/problem.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import { filesOnDisk } from "../disk/files.ts";
import { Latest } from "./latest.ts";
import { Listener } from "./listener.ts";
import { respond, send } from "./respond.ts";
import { watchProject } from "./watch.ts";

export interface PreviewOptions {
  /** Without one, the first free port from 8080 up; with 0, any free port. */
  port?: number;
  trustLayouts?: boolean;
  /** Called after each reading of the project. */
  onRead(problems: readonly Problem[]): void;
}

export interface Preview {
  url: string;
  close(): void;
}

const HOST = "127.0.0.1";
const USUAL_PORTS = Array.from({ length: 20 }, (_, index) => 8080 + index);
/** One save may be several events; and between the first and the last, the file may be empty or gone. */
const SETTLING_MS = { written: 1, absent: 40 };

async function listen(server: Server, wanted: number | undefined): Promise<number> {
  for (const port of wanted === undefined ? [...USUAL_PORTS, 0] : [wanted]) {
    try {
      await once(server.listen(port, HOST), "listening");
      return (server.address() as AddressInfo).port;
    } catch (fault) {
      if (!/^(EADDRINUSE|EACCES)$/.test((fault as NodeJS.ErrnoException).code ?? "")) throw fault;
    }
  }
  throw new Refusal(`Port ${wanted} is in use, or is not open to you.`, "Choose another with --port, or leave it out.");
}

function pathOf(url: string = ""): string | undefined {
  try {
    return decodeURIComponent(url.replace(/\?.*/, "")).replace(/\/$/, "/index.html").slice(1);
  } catch {
    return undefined;
  }
}

/** Serves a project's site and printed pages to this computer alone, and tells open pages when it has changed. */
export async function startPreview(
  path: string,
  { port, trustLayouts = false, onRead }: PreviewOptions,
): Promise<Preview> {
  const folder = filesOnDisk(path);
  const latest = new Latest(folder, trustLayouts);
  const listeners = new Set<Listener>();
  // Whatever stops a reading is shown on the page that asks for it.
  const read = (): Promise<void> =>
    latest.draft().then(
      ({ problems }) => onRead(problems),
      () => {},
    );

  const server = createServer((request, response) => {
    const file = pathOf(request.url);
    // Another site can point a name of its own at this address, and read the answers as its own.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? ""))
      send(response, 403, ".txt", `The preview answers only to ${HOST} and localhost.`);
    else if (file === undefined) send(response, 400, ".txt", "That is not an address.");
    else if (file !== "_changes") void respond(response, file, latest);
    else {
      const query = new URLSearchParams(request.url!.replace(/^[^?]*/, ""));
      const listener = new Listener(response, query, pathOf(query.get("page") ?? "") ?? "", latest);
      listeners.add(listener);
      response.on("close", () => listeners.delete(listener));
      void listener.tell();
    }
  });

  let timer: NodeJS.Timeout | undefined;
  const watcher = watchProject(folder, (changed, isWritten) => {
    latest.markChanged(changed);
    clearTimeout(timer);
    // The pages come first, and then the terminal.
    const tellAll = (): Promise<void> =>
      Promise.all([...listeners].map((each) => each.tell())).then(() => void setImmediate(read));
    timer = setTimeout(tellAll, SETTLING_MS[isWritten ? "written" : "absent"]);
  });
  const close = (): void => {
    clearTimeout(timer);
    watcher.close();
    server.close();
    server.closeAllConnections();
  };
  try {
    const url = `http://${HOST}:${await listen(server, port)}/`;
    await read();
    return { url, close };
  } catch (fault) {
    close();
    throw fault;
  }
}
