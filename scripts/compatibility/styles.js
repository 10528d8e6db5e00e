import { parse, walk } from "css-tree";
import { data } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** A browser that lacks one of these draws a page that is as usable, only less neat. */
const COSMETIC =
  /^(text-wrap|scrollbar-|accent-color|cursor|overscroll-|overflow-anchor|print-color-|resize|-webkit-)/;

const FUNCTIONS = {
  ...types,
  ...types.color,
  ...types.image,
  ...types.gradient,
  ...types["basic-shape"],
  linear: types["easing-function"]["linear-function"],
};

function unit(name) {
  if (/^cq/.test(name)) return types.length.container_query_length_units;
  const size = { d: "dynamic", l: "large", s: "small" }[/^(.)v/.exec(name)?.[1]];
  return types.length[size ? `viewport_percentage_units_${size}` : name];
}

/** Calls `use(line, name, feature, prefix)` for each feature that a style sheet relies on. */
export function findInStyle(source, use) {
  const tree = parse(source, {
    positions: true,
    parseCustomProperty: true,
    // Nesting is the one valid thing that the parser cannot always read.
    onParseError: ({ line }) => use(line, "nesting", selectors.nesting),
  });
  walk(tree, function (node) {
    const found = (name, feature, prefix) => use(node.loc.start.line, name, feature, prefix);
    const { name, property } = node;
    if (this.rule && ["Rule", "Atrule"].includes(node.type)) found("nesting", selectors.nesting);
    switch (node.type) {
      case "Atrule":
        if (name === "supports") return walk.skip;
        return found(`@${name}`, atRules[name]);
      case "Declaration": {
        if (COSMETIC.test(property)) return walk.skip;
        const hasTwin = this.block?.children.some(
          (each) => each.property === `-webkit-${property}`,
        );
        return found(property, properties[property], hasTwin ? "-webkit-" : undefined);
      }
      case "Identifier": {
        const owner = this.declaration?.property;
        return found(`${owner}: ${name}`, properties[owner]?.[name]);
      }
      case "Function":
        if (node.children.first?.name === "from") {
          found("relative colour", types.color.rgb.relative_syntax);
        }
        return found(`${name}()`, FUNCTIONS[name]);
      case "FeatureFunction":
        return found(`${node.feature}()`, atRules.container.style_queries_for_custom_properties);
      case "Dimension":
        return found(node.unit, unit(node.unit));
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        // A vendor's own selector is written for that vendor alone.
        return name.startsWith("-") || found(`:${name}`, selectors[name]);
      case "Feature":
        return node.kind === "media" && found(name, atRules.media[name]);
      case "FeatureRange":
        return node.kind === "media" && found("a media range", atRules.media.range_syntax);
    }
  });
}
