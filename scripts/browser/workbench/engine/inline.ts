// A frame can ask for nothing, so all that its page needs is written into it.
import { toBase64 } from "@exodus/bytes/base64.js";
import { contentTypeOf } from "../../../core/render/content-types.ts";

export const FRAME_POLICY: string =
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; ` +
  `style-src 'unsafe-inline'; img-src data: blob:; font-src data:; form-action 'none'; base-uri 'none'">`;

const addresses = new WeakMap<Uint8Array, string>();

export function dataAddress(path: string, bytes: Uint8Array): string {
  if (!addresses.has(bytes)) addresses.set(bytes, `data:${contentTypeOf(path)};base64,${toBase64(bytes)}`);
  return addresses.get(bytes)!;
}

/** A stylesheet of `assets/`, with its fonts and pictures in it. The author's rules can't end the element. */
export function inlineStyle(css: string, fileAt: (path: string) => string | Uint8Array | undefined): string {
  const filled = css.replace(/<(?=\/)/g, "\\3c ").replace(/url\("((?:fonts|media)\/[^"]+)"\)/g, (address, path) => {
    const bytes = fileAt(`assets/${path}`);
    return bytes instanceof Uint8Array ? `url("${dataAddress(path, bytes)}")` : address;
  });
  return `<style>${filled}</style>`;
}

export function inlineScript(code: string): string {
  return `<script>${code.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;
}
