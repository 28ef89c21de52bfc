import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { stockPath } from "../node/stock.ts";

/** Static faces, with their small capitals and figure styles: variable fonts and faked styles print as Type 3. */
const FACES = {
  "alegreya/400Regular/Alegreya_400Regular": "serif",
  "alegreya/400Regular_Italic/Alegreya_400Regular_Italic": "serif-italic",
  "alegreya/700Bold/Alegreya_700Bold": "serif-bold",
  "alegreya/700Bold_Italic/Alegreya_700Bold_Italic": "serif-bold-italic",
  "alegreya-sans/400Regular/AlegreyaSans_400Regular": "sans",
  "alegreya-sans/400Regular_Italic/AlegreyaSans_400Regular_Italic": "sans-italic",
  "alegreya-sans/700Bold/AlegreyaSans_700Bold": "sans-bold",
  "alegreya-sans/700Bold_Italic/AlegreyaSans_700Bold_Italic": "sans-bold-italic",
};

const EVERY_CHARACTER = Array.from({ length: 0x2e00 }, (_, code) => String.fromCodePoint(code)).join("");

/** Writes lib/fonts/ as WOFF2 without hinting: about a third of the size, with every letter kept. */
export async function makeFonts(): Promise<void> {
  const source = (file: string): string => stockPath("node_modules", "@expo-google-fonts", file);
  mkdirSync(stockPath("lib", "fonts"), { recursive: true });
  for (const [face, name] of Object.entries(FACES)) {
    const target = stockPath("lib", "fonts", `${name}.woff2`);
    if (existsSync(target)) continue;
    const { default: subsetFont } = await import("subset-font");
    writeFileSync(
      target,
      await subsetFont(readFileSync(source(`${face}.ttf`)), EVERY_CHARACTER, {
        targetFormat: "woff2",
        noHinting: true,
      } as object),
    );
  }
  // The two families have one licence, under a copyright line each.
  const licenceOf = (family: string): string => readFileSync(source(`${family}/LICENSE_FONT`), "utf8");
  const licence = `${licenceOf("alegreya").split("\n")[0]}\n${licenceOf("alegreya-sans")}`;
  writeFileSync(stockPath("lib", "fonts", "OFL.txt"), licence);
}
