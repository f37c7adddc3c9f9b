// Fails if built/ uses anything that one of the oldest browsers in package.json lacks.
// esbuild rewrites newer syntax, but not newer functions, selectors or CSS values.
import { readFileSync } from "node:fs";
import data from "@mdn/browser-compat-data" with { type: "json" };

const { oldestBrowsers } = JSON.parse(readFileSync("package.json", "utf8"));
const [script, styles] = ["js", "css"].map((kind) =>
  ["app", "home"]
    .map((name) => readFileSync(`${process.argv[2] ?? "built"}/${name}.${kind}`, "utf8"))
    .join("\n"),
);
/** The page asks for these before it uses them, or looks the same without them. */
const OPTIONAL = new Set([
  ...["vibrate", "wakeLock", "audioSession", "toHex", "fromHex", "moveBefore"],
  ...["forced-color-adjust", "overscroll-behavior", "user-select", "outline", "ui-serif"],
]);

/** For each name, the browsers that lack it. One that several things share needs only one of them. */
function lacking(features) {
  const found = new Map();
  for (const [name, { __compat }] of features) {
    const without = Object.entries(oldestBrowsers).filter(
      ([browser, oldest]) =>
        ![__compat?.support[browser] ?? []]
          .flat()
          .some(
            ({ version_added: since, flags }) =>
              !flags && parseFloat(`${since}`.replace("≤", "")) <= oldest,
          ),
    );
    if (found.get(name)?.length !== 0)
      found.set(
        name,
        without.map((each) => each.join(" ")),
      );
  }
  return found;
}

const members = (group) => Object.values(group).flatMap(Object.entries);
const { api, css, javascript } = data;
const everyday = ["Window", "Document", "Element", "HTMLElement", "Navigator", "AbortSignal"];
const named = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const functions = lacking([
  ...members(javascript.builtins).filter(([, it]) => it !== javascript.builtins.Temporal),
  ...members(everyday.map((name) => api[name])),
]);
for (const [name, without] of lacking(members(api))) {
  if (!without.length) functions.delete(name.replace("_static", ""));
}
const values = Object.entries(css.properties).flatMap(([property, its]) =>
  Object.entries(its).map(([value, feature]) => [`${property}:${value}`, feature]),
);
const uses = [
  [functions, named(script, /\.(\w{4,})\(/g)],
  [lacking(Object.entries(css.selectors)), named(styles, /:([a-z-]+)(?=[^;{}]*\{)/g)],
  [lacking(Object.entries(css.properties)), named(styles, /[{;]([a-z][a-z-]+):/g)],
  [lacking(values), named(styles, /[{;]([a-z][a-z-]+:[a-z-]+)/g)],
  [
    lacking([...Object.entries(css.types), ...Object.entries(css.types.color)]),
    named(styles, /([a-z-]+)\(/g),
  ],
  [lacking(Object.entries(css["at-rules"])), named(styles, /@([a-z-]+)/g)],
  // The data has no entry for this keyword, which Safari learnt in 17.6.
  [new Map([["safe", ["safari"]]]), named(styles, /:(safe) /g)],
];
for (const [known, names] of uses) {
  for (const name of new Set(names)) {
    if (!known.get(name)?.length || name.split(":").some((part) => OPTIONAL.has(part))) continue;
    console.error(`The page uses ${name}, which is missing from ${known.get(name).join(", ")}.`);
    process.exitCode = 1;
  }
}
