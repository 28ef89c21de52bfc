import js from "@eslint/js";
import typescript from "typescript-eslint";

/** The folders of scripts/, from the bottom up. Each imports only from those before it. */
const LAYERS =
  "problems words dice text schema tables procedures roll read project compile book export render browser site print build preview cli tools bench".split(
    " ",
  );

export default typescript.config(
  { ignores: ["lib/", "dist/", "dist-gm/", ".bench/"] },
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
    files: ["scripts/**/*.ts", ".eleventy.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  LAYERS.slice(0, -1).map((layer, index) => ({
    files: [`scripts/${layer}/**`],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: `^(\\.\\./)+(${LAYERS.slice(index + 1).join("|")})/`,
              message: "A folder imports only from the layers before it.",
            },
          ],
        },
      ],
    },
  })),
);
