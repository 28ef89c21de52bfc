import js from "@eslint/js";
import typescript from "typescript-eslint";

/** The folders of scripts/core/, from the bottom up. Each imports only from those before it. */
const LAYERS =
  "problems words dice text files schema tables bestiary procedures roll campaign read project compile book export render site".split(
    " ",
  );

function barring(files, folders, message) {
  const patterns = [{ regex: `^(\\.\\./)+(${folders.join("|")})/`, message }];
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default typescript.config(
  { ignores: ["lib/", "dist/", "dist-gm/", "workbench/", ".bench/"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      "no-undef": "off",
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["scripts/**/*.{ts,tsx}", ".eleventy.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  LAYERS.map((layer, index) =>
    barring(
      `scripts/core/${layer}/**`,
      [...LAYERS.slice(index + 1), "node", "browser", "dev"],
      "A folder of core imports only from the layers before it.",
    ),
  ),
  barring("scripts/node/**", ["browser", "dev"], "This wing may use only core."),
  barring("scripts/browser/**", ["node", "dev"], "This wing may use only core."),
);
