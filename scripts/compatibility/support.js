// Which browsers lack a feature, by MDN's compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { compare } = new Intl.Collator("en", { numeric: true });

/** The names of those browsers that lack the feature. A feature that MDN does not list passes. */
export function lacking(feature, browsers, prefix) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(browsers)
    .filter(([id, version]) => ![support[id]].flat().some((way) => works(way, version, prefix)))
    .map(([id, version]) => `${data.browsers[id].name} ${version}`);
}

function works(way, version, prefix) {
  if (!way?.version_added || way.flags || way.alternative_name) return false;
  if (way.prefix && way.prefix !== prefix) return false;
  const reached = (release) =>
    release !== "preview" && compare(release.replace("≤", ""), version) <= 0;
  return reached(way.version_added) && !(way.version_removed && reached(way.version_removed));
}
