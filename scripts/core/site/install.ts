// What lets a phone put the site on its home screen.
import type { Book } from "../book/book.ts";
import { stockBytes } from "../files/stock.ts";
import type { FileMakers } from "./files.ts";

const ICON_SIZES_PX = [192, 512];

export function installFiles({ settings, edition, say, stock }: Book): FileMakers {
  const name = edition === "gm" ? `${settings.title} · ${say("GM’s edition")}` : settings.title;
  const icons = ICON_SIZES_PX.map((px) => ({
    src: `icon-${px}.png`,
    sizes: `${px}x${px}`,
    type: "image/png",
    purpose: "any maskable",
  }));
  const manifest = {
    ...{ name, short_name: name, description: settings.subtitle, lang: settings.lang, icons },
    ...{ start_url: "../index.html", scope: "../", display: "standalone" },
    ...{ background_color: "#fffdf8", theme_color: "#7a1f16" },
    shortcuts: [{ name: say("GM screen"), url: "../screen/index.html" }],
  };
  const files: FileMakers = new Map([["assets/manifest.json", () => JSON.stringify(manifest)]]);
  for (const { src } of icons) files.set(`assets/${src}`, () => stockBytes(stock, `layouts/site/${src}`)!);
  return files;
}
