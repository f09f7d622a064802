import cascadeLayers from "@csstools/postcss-cascade-layers";
import hasPseudo from "css-has-pseudo";
import postcss, {
  AtRule,
  type Declaration,
  list,
  type Plugin,
  type Root,
  type Rule,
} from "postcss";

const TRANSFORMS = ["translate", "rotate", "scale"];

/** Rewrites styles for the oldest browsers. `src/older-browsers` does the rest in the page. */
export const lowerCss = [
  step("units", lowerUnits),
  step("containers", lowerContainers),
  step("transforms", lowerTransforms),
  step("layer-order", declareLayers),
  alone("layers", cascadeLayers()),
  alone("has", hasPseudo()),
];

function step(name: string, Once: (root: Root) => void): Plugin {
  return { postcssPlugin: `tilehouse-${name}`, Once };
}

/** Runs a plugin to its end. In a shared pass, each would see the other's work half done. */
function alone(name: string, plugin: AcceptedPlugin): Plugin {
  return step(name, (root) => {
    postcss([plugin]).process(root, { from: root.source?.input.file }).sync();
  });
}

/** Each file is lowered by itself, so each must know of all the layers. */
function declareLayers(root: Root): void {
  root.prepend(new AtRule({ name: "layer", params: "base, ui", source: root.source }));
}

/** A browser that lacks a unit is given a variable of its name. */
function lowerUnits(root: Root): void {
  root.walkDecls((declaration) => {
    declaration.value = declaration.value.replace(
      /(-?[\d.]+)(cqw|dvh)\b/g,
      "calc($1 * var(--$2, 1$2))",
    );
  });
}

/** The page finds containers by `--container`, and lists in `data-fits` the queries each meets. */
function lowerContainers(root: Root): void {
  root.walkDecls("container-type", (declaration) => {
    const fallback = (declaration.parent as Rule).clone().removeAll();
    fallback.append(declaration.clone({ prop: "--container" }));
    fallback.append(declaration.clone({ prop: "min-width", value: "0" }));
    if (declaration.value === "size") fallback.append(declaration.clone({ prop: "contain" }));
    declaration.parent?.before(without("container-type: size").append(fallback));
  });
  root.walkAtRules("container", (query) => {
    const [, bound, side, rem] =
      /^\((min|max)-(width|height): ([\d.]+)rem\)$/.exec(query.params) ?? [];
    if (!rem) throw query.error("Only one bound in rem can be lowered, as in (min-width: 28rem).");
    const inside = `:where([data-fits~="${bound}_${side}_${rem}"] *)`;
    const fallback = without("container-type: size").append(query.clone().nodes ?? []);
    fallback.walkRules((rule) => {
      rule.selectors = rule.selectors.map((selector) => selector.replace(/(?=::)|$/, inside));
    });
    query.after(fallback);
  });
}

function lowerTransforms(root: Root): void {
  const found = new Set<Rule | AtRule>();
  root.walkDecls(new RegExp(`^(${TRANSFORMS.join("|")})$`), ({ parent }) => {
    const outer = parent?.parent;
    found.add(outer instanceof AtRule && outer.name === "keyframes" ? outer : (parent as Rule));
  });
  for (const node of found) {
    const fallback = node.clone();
    if (fallback instanceof AtRule)
      fallback.walkRules((frame) => void frame.append(...joined(frame)));
    else fallback.removeAll().append(...joined(node as Rule));
    node.after(without("translate: 0").append(fallback));
  }
}

/** One `transform` for a rule's `translate`, `rotate` and `scale`. */
function joined(rule: Rule): Declaration[] {
  const own = rule.nodes.filter((node): node is Declaration => node.type === "decl");
  const parts = TRANSFORMS.flatMap((name) => own.filter(({ prop }) => prop === name));
  const calls = parts
    .filter(({ value }) => value !== "none")
    .map(({ prop, value }) => `${prop}(${list.space(value).join(", ")})`);
  return parts[0] ? [parts[0].clone({ prop: "transform", value: calls.join(" ") || "none" })] : [];
}

function without(feature: string): AtRule {
  return new AtRule({ name: "supports", params: `not (${feature})` });
}
