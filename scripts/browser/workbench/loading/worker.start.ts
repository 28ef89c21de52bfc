import { type Chunk, loadModulesWith } from "./modules.ts";

function askPage(name: string): Promise<Chunk> {
  const { port1, port2 } = new MessageChannel();
  postMessage(name, { transfer: [port2] });
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (typeof data === "string" ? resolve((0, eval)(`(${data})`)) : reject(data));
  });
}

onmessage = async ({ data: { needs, engine }, ports: [port] }) => {
  loadModulesWith(needs, askPage);
  const { serve } = (await tallybookLoad(engine)) as typeof import("../engine/worker.ts");
  serve(port!);
};
