import { find } from "../page/document.ts";
import { host } from "../page/host.ts";

/** Gives the `<iframe>` on offer its whole address, which only the browser knows. */
export function startEmbedding(): void {
  const offer = find(".embedding") as HTMLDetailsElement | null;
  if (!offer || host) return;
  const code = find<HTMLTextAreaElement>("textarea", offer);
  code.value = code.defaultValue.replace(
    /src="(.*?)"/,
    (_, path: string) => `src="${new URL(path, document.baseURI)}"`,
  );
  code.onfocus = () => code.select();
}
