// An object file spells out every zero of a global array, and `int a[5000][5000]` is 100 MB of them.
// Large ones are given fixed addresses instead, at the far end of the stack.

const DEFINITION =
  /^(@[\w.]+) = [a-z_ ]*global ((?:\[\d+ x )+)(i8|i16|i32|i64|float|double)\]+ zeroinitializer.*$/gm;
const LARGE = 1 << 16;
const ALIGNMENT = 16;
/** Stray indices below the first array stay in memory, as they would natively. */
const FIRST_ADDRESS = 1 << 16;

/**
 * Also gives the address where they end.
 * @param {string} ir
 */
export function placeArrays(ir) {
  const addresses = new Map();
  let end = FIRST_ADDRESS;
  const rest = ir.replace(DEFINITION, (whole, name, shape, type) => {
    const itemSize = Number(type.slice(1)) / 8 || (type === "float" ? 4 : 8);
    const size = [...shape.matchAll(/\d+/g)].reduce(
      (product, [length]) => product * length,
      itemSize,
    );
    if (size < LARGE) return whole;
    addresses.set(name, `inttoptr (i32 ${end} to ptr)`);
    end += Math.ceil(size / ALIGNMENT) * ALIGNMENT;
    return "";
  });
  return { ir: rest.replace(/c"[^"]*"|@[\w.]+/g, (name) => addresses.get(name) ?? name), end };
}
