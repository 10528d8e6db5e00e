import { parse } from "acorn";
import { ancestor } from "acorn-walk";
import { data, lacking } from "./support.js";

const { builtins, classes, regular_expressions: patterns } = data.javascript;
const GLOBALS = { ...data.api, ...builtins };
const INSTANCES = {
  document: "Document",
  navigator: "Navigator",
  crypto: "Crypto",
  screen: "Screen",
  window: "Window",
  globalThis: "Window",
};
const EVERYDAY =
  /^(Element|HTML\w*Element|Document|Node|Animation|Blob|File|Response|Headers|URL\w*|(Pointer|Mouse|Keyboard)?Event)$/;

/**
 * Types are not known here. So a member counts if an everyday class has it, and no class at all
 * has a member of that name that works. Those of arrays, sets and the like are left to tsc's `lib`.
 */
function newMembers(browsers) {
  const [risky, working] = [new Map(), new Set()];
  for (const [owner, members] of Object.entries(GLOBALS)) {
    for (const [name, feature] of Object.entries(members)) {
      if (!lacking(feature, browsers).length) working.add(name);
      else if (EVERYDAY.test(owner)) risky.set(name, feature);
    }
  }
  return new Map([...risky].filter(([name]) => !working.has(name)));
}

/** `a.b?.()` and `a.b?.c` do nothing where `b` is missing. */
function isOptional(node, parent) {
  return parent.optional && (parent.callee ?? parent.object) === node;
}

/** Makes a function that calls `use(line, name, feature)` for each feature that a module needs. */
export function scriptFinder(browsers) {
  const members = newMembers(browsers);
  return (source, use) => {
    const tree = parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true });
    const found = (node, name, feature) => use(node.loc.start.line, name, feature);
    const own = new Set();
    ancestor(tree, {
      VariablePattern: ({ name }) => own.add(name),
      ImportSpecifier: ({ local }) => own.add(local.name),
    });
    ancestor(tree, {
      Identifier(node) {
        const { name } = node;
        if (!own.has(name)) found(node, name, GLOBALS[name] ?? data.api.Window[name]);
      },
      MemberExpression(node, _, ancestors) {
        const parent = ancestors.at(-2);
        if (node.computed || isOptional(node, parent)) return;
        const [owner, name] = [node.object.name, node.property.name];
        const known = owner && !own.has(owner) && GLOBALS[INSTANCES[owner] ?? owner];
        if (known) found(node, `${owner}.${name}`, known[`${name}_static`] ?? known[name]);
        // A plain word that is only read is far more likely to be a field of the game's.
        else if (parent.callee === node || /[A-Z]/.test(name)) {
          found(node, `.${name}`, members.get(name));
        }
      },
      Literal(node) {
        if (/\(\?<[=!]/.test(node.regex?.pattern)) {
          found(node, "lookbehind", patterns.lookbehind_assertion);
        }
      },
      StaticBlock: (node) => found(node, "a static block", classes.static.initialization_blocks),
    });
  };
}
