// Finds the declarations that tell left from right, and so would not mirror in Arabic.
import postcss, { list } from "postcss";

const SIDE = /(^|[\s,-])(left|right)($|[\s,-])/;
const BY_SIDE = /^(inset|(scroll-)?(margin|padding)|border-(width|style|color))$/;
const DELIBERATE = /^physical: \S/;

/** Whether corners, given clockwise from the top left, differ from their mirror image. */
function isLopsided(radii) {
  const [topLeft, topRight = topLeft, bottomRight = topLeft, bottomLeft = topRight] = list.space(radii);
  return topLeft !== topRight || bottomLeft !== bottomRight;
}

function isPhysical({ prop, value, variable }) {
  if (variable) return false;
  if (prop === "border-radius") return list.split(value, ["/"], true).some(isLopsided);
  const [, right, , left = right] = list.space(value);
  return SIDE.test(prop) || SIDE.test(value) || (BY_SIDE.test(prop) && left !== right);
}

/**
 * A comment of "physical: " and a reason lets the declaration after it pass.
 * @returns {string[]} a line for each fault
 */
export function physicalSides(path, css) {
  const faults = [];
  postcss.parse(css, { from: path }).walkDecls((declaration) => {
    if (!isPhysical(declaration) || DELIBERATE.test(declaration.prev()?.text)) return;
    const advice = "use a logical property, or put /* physical: why */ before it";
    faults.push(`${path}:${declaration.source.start.line}: ${declaration.prop} does not mirror: ${advice}`);
  });
  return faults;
}
