// The oldest browsers that the pages support, and what MDN's compatibility data says that they lack.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { chrome_android: 80, webview_android: 80, chrome: 80, safari: 13.1, safari_ios: 13.4 };

/** @param {{ __compat?: import("@mdn/browser-compat-data").CompatStatement }} feature */
export function isSupported({ __compat: compat }) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [compat?.support[browser] ?? []].flat().some((one) => !one.prefix && !one.flags && !one.alternative_name && parseFloat(String(one.version_added).replace("≤", "")) <= oldest),
  );
}

// A linter cannot tell what an object is. So a name is barred if none of the kinds that the scripts use has it there.
const KINDS = /^(Element|Node|Document|Window|Navigator|Location|History|Storage|Response|Headers|FormData|Abort\w+|URL\w*|Crypto|Performance|\w*Event|(HTML|SVG)\w*Element|NodeList|DOMTokenList|MediaQueryList)$/;
// The scripts' own objects have fields of these names.
const OUR_OWN = ["at", "side", "changed"];
const kinds = [
  ...Object.entries(data.api).filter(([name]) => KINDS.test(name)),
  ...Object.entries(data.javascript.builtins).filter(([name]) => /^(Array|String|Object|Promise|Map|Set|Math|Number|JSON|RegExp|Date)$/.test(name)),
];
const members = kinds.flatMap(([, kind]) => Object.entries(kind)).map(([name, feature]) => [name.replace(/_static$/, ""), feature]);
const old = new Set(members.filter(([, feature]) => isSupported(feature)).map(([name]) => name));

export const tooNew = {
  members: [...new Set(members.map(([name]) => name))].filter((name) => !old.has(name) && !OUR_OWN.includes(name)),
  globals: Object.keys(data.api).filter((name) => !isSupported(data.api[name])),
};
