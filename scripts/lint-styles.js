// Fails on anything in the style sheets that would break a page in the oldest supported browsers.
import { readFileSync, readdirSync } from "node:fs";

import postcss from "postcss";

import { data, isSupported } from "./oldest-browsers.js";

// A page looks a little plainer without these, and works the same.
const OPTIONAL = ["accent-color", "color-scheme", "scroll-margin", "scroll-margin-top", "text-underline-offset", "touch-action", "cursor", "resize", "page", "size", "zoom", "break-after", "break-before", "break-inside"];
// A browser that lacks one of these drops its whole rule. So they share no rule, and nothing may depend on them.
const OPTIONAL_SELECTORS = ["has", "focus-visible"];

const sheets = readdirSync("static").filter((name) => name.endsWith(".css"));
const parsed = new Map(sheets.map((name) => [name, postcss.parse(readFileSync(`static/${name}`, "utf8"))]));
const spaced = new Set();
parsed.get("old_browsers.css")?.walkRules((rule) => rule.selectors.forEach((selector) => spaced.add(selector)));

/** @param {import("postcss").Rule} rule */
function* selectorFaults({ selectors }) {
  const isOptional = (/** @type {string} */ selector) => OPTIONAL_SELECTORS.some((name) => selector.includes(`:${name}`));
  if (selectors.some(isOptional) && !selectors.every(isOptional)) yield "a new selector shares its rule with an old one";
  for (const selector of selectors.filter((selector) => !isOptional(selector))) {
    for (const [, name] of selector.matchAll(/:([a-z][\w-]*)/g)) {
      if (data.css.selectors[name] && name !== "hover" && !isSupported(data.css.selectors[name])) yield `:${name} is too new`;
    }
    if (/:not\([^)]*[, >]/.test(selector)) yield "a list or a combinator in :not() is too new";
  }
}

/** @param {import("postcss").Declaration} declaration */
function* declarationFaults(declaration) {
  const { prop, value, parent } = declaration;
  const [feature, before] = [data.css.properties[prop], declaration.prev()];
  const hasFallback = before?.type === "decl" && before.prop.replace("-webkit-", "") === prop;
  if (hasFallback || OPTIONAL.includes(prop) || prop.startsWith("-")) return;
  if (feature && !isSupported(feature)) yield `${prop} is too new`;
  if (feature?.[value] && !isSupported(feature[value])) yield `${prop}: ${value} needs a fallback before it`;
  for (const [, name] of value.matchAll(/([a-z-]+)\(/g)) {
    const type = data.css.types[name] ?? data.css.types.color[name];
    if (type && !isSupported(type)) yield `${name}() needs a fallback before it`;
  }
  if (/\d[dsl]v[hw]\b/.test(value) || (prop === "content" && / \/ /.test(value))) yield `${value} needs a fallback before it`;
  const isFlex = parent?.some((other) => other.type === "decl" && other.prop === "display" && other.value.endsWith("flex"));
  if (prop.endsWith("gap") && isFlex && parent instanceof postcss.Rule) {
    for (const selector of parent.selectors.filter((selector) => !spaced.has(`${selector} > *`))) yield `old_browsers.css must space ${selector} > *`;
  }
}

for (const [name, sheet] of parsed) {
  sheet.walk((node) => {
    const isNewAtRule = node.type === "atrule" && data.css["at-rules"][node.name] && node.name !== "page" && !isSupported(data.css["at-rules"][node.name]);
    const faults = node.type === "rule" ? selectorFaults(node) : node.type === "decl" ? declarationFaults(node) : isNewAtRule ? [`@${node.name} is too new`] : [];
    for (const fault of faults) {
      console.error(`static/${name}:${node.source?.start?.line}: ${fault}`);
      process.exitCode = 1;
    }
  });
}
