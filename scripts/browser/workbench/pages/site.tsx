// The web site, live in a frame. The Worker makes each page and each file that it asks for.
import { dirname, join } from "pathe";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { definitionPath } from "../../../core/site/addresses.ts";
import { files } from "../book/files.ts";
import { selectedItem } from "../book/outline.ts";
import { engine } from "../engine/client.ts";
import { useLatest } from "../ui/hooks.ts";
import { Frame } from "./frame.ts";
import { edition } from "./viewers.ts";

type FromSite = { type: "text"; path: string } | { type: "go"; href: string } | { type: "loaded" };

const TYPING_PAUSE_MS = 200;

export function LiveSite(): JSX.Element {
  const [holder, frame] = [useRef<HTMLDivElement>(null), useRef<Frame<FromSite>>(undefined)];
  const [item, which] = [selectedItem.value, edition.value];
  const own = !item ? "index.html" : item.kind === "chapter" ? item.id : definitionPath(item.id);
  // A link that was followed holds until something else is edited.
  const [followed, follow] = useState<{ from: string; path: string }>();
  const wanted = followed?.from === own ? [followed.path, own] : [own];
  useLatest(
    async () => {
      const { path, html } = await engine.sitePage(wanted, which);
      if (!holder.current) return;
      const coming = new Frame<FromSite>(holder.current, "The web site", html, async (message, [port]) => {
        if (message.type === "text") port!.postMessage(await engine.siteText(message.path, which));
        if (message.type === "go" && !/^[a-z]+:|^\/\//i.test(message.href)) {
          const target = join(dirname(path), decodeURIComponent(message.href.replace(/[?#].*/, "")));
          follow({ from: own, path: target.endsWith(".html") ? target : join(target, "index.html") });
        }
      });
      await coming.next(({ type }) => type === "loaded");
      frame.current?.close();
      frame.current = coming.shown();
    },
    [files.value, wanted[0], which],
    frame.current ? TYPING_PAUSE_MS : 0,
  );
  useEffect(() => () => frame.current?.close(), []);
  return <div ref={holder} class="live-site" />;
}
