// Makes built/ from src/ and static/. The same sources always give the same bytes.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const PLACEHOLDER = "@@edition@@";
const { oldestBrowsers } = JSON.parse(readFileSync("package.json", "utf8"));

const { outputFiles, metafile } = await build({
  entryPoints: { app: "src/main.tsx", home: "src/home/main.tsx" },
  outdir: "built",
  bundle: true,
  minify: true,
  charset: "utf8",
  target: Object.entries(oldestBrowsers).map((browser) => browser.join("")),
  define: { EDITION: JSON.stringify(PLACEHOLDER) },
  legalComments: "none",
  metafile: true,
  write: false,
});

/** Each bundled library's own licence, which asks to go wherever the library does. */
const libraries = Object.keys(metafile.inputs).flatMap(
  (path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
);
const licences = [...new Set(libraries)]
  .sort()
  .map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim()}\n`)
  .join("\n\n");

const files = [
  ...outputFiles.map(({ path, text }) => [
    basename(path),
    path.endsWith(".js") ? `${text}/*!\n${licences}*/\n` : text,
  ]),
  ...readdirSync("static")
    .sort()
    .map((name) => [name, readFileSync(`static/${name}`, "utf8")]),
  ["licences.txt", licences],
];
const edition = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 16);
for (const [name, text] of [...files, ["edition", `${PLACEHOLDER}\n`]]) {
  writeFileSync(`built/${name}`, text.replaceAll(PLACEHOLDER, edition));
}
