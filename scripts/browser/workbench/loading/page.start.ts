// A page opened from file:// can load only classic scripts, and its Worker none: the page gets them, and passes them on.
import { type Chunk, loadModulesWith } from "./modules.ts";

declare const PLAN: {
  version: string;
  page: string;
  engine: string;
  needs: Record<string, string[]>;
  workerScript: string;
};

declare global {
  var tallybookDefine: (name: string, chunk: Chunk) => void;
  /** The way to the Worker that runs core. */
  var tallybookEngine: MessagePort;
}

const defined = new Map<string, Chunk>();
const coming = new Map<string, Promise<Chunk>>();
globalThis.tallybookDefine = (name, chunk) => defined.set(name, chunk);

function chunkNamed(name: string): Promise<Chunk> {
  const load = (resolve: (chunk: Chunk) => void, reject: (fault: Error) => void): void => {
    const script = document.createElement("script");
    script.src = `code/${name}?v=${PLAN.version}`;
    script.onload = () => resolve(defined.get(name)!);
    script.onerror = () => {
      coming.delete(name);
      reject(new Error("A part of the workbench could not be loaded. Check the connection, and try again."));
    };
    document.head.append(script);
  };
  return coming.get(name) ?? coming.set(name, new Promise(load)).get(name)!;
}

function startEngine(): MessagePort {
  const worker = new Worker(URL.createObjectURL(new Blob([PLAN.workerScript], { type: "text/javascript" })));
  const { port1, port2 } = new MessageChannel();
  worker.onmessage = ({ data: name, ports: [answer] }) =>
    chunkNamed(name).then(
      (chunk) => answer!.postMessage(String(chunk)),
      (fault) => answer!.postMessage(fault),
    );
  worker.postMessage({ needs: PLAN.needs, engine: PLAN.engine }, [port2]);
  return port1;
}

loadModulesWith(PLAN.needs, chunkNamed);
void tallybookLoad(PLAN.page);
globalThis.tallybookEngine = startEngine();
