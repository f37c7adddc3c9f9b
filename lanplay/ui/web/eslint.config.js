import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const mayNotImport = (...group) => ({
  "no-restricted-imports": [
    "error",
    { patterns: [{ group, message: "Imports point down only." }] },
  ],
});

export default defineConfig(
  { ignores: ["built", "*.js"] },
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: ":matches(Identifier, JSXIdentifier)[name=/(inner|outer|Adjacent)HTML$/i]",
          message: "Other people's text must stay text.",
        },
      ],
    },
  },
  { files: ["src/**"], rules: mayNotImport("**/home/*") },
  { files: ["src/wire/**"], rules: mayNotImport("../*", "preact*") },
  { files: ["src/shown/**"], rules: mayNotImport("../*", "!../wire", "preact*") },
  { files: ["src/session/**"], rules: mayNotImport("../*", "!../wire", "!../shown", "preact*") },
);
