// Works out expression trees, as src/story/expression.c does.
/* exported evaluate */
"use strict";

/**
 * @typedef {object} World What an expression is worked out against.
 * @property {Value[]} values
 * @property {(passage: number) => boolean} visited
 * @property {(mark: number) => boolean} hasMark
 * @property {(faces: number) => number} roll
 */

/** @param {number} number */
function clampInteger(number) {
  return Math.max(-1e9, Math.min(1e9, number)) | 0;
}

/** @typedef {(a: any, b?: any) => Value} Apply The parser has checked the operands' types. */

/** @type {Record<string, Apply>} By their names in src/story/operators.c. */
const UNARY = {
  "not": (a) => !a,
  "negate": (a) => 0 - a,
};

/** @type {Record<string, Apply>} */
const BINARY = {
  "or": (a, b) => Boolean(a || b),
  "and": (a, b) => Boolean(a && b),
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "+": (a, b) => clampInteger(a + b),
  "-": (a, b) => clampInteger(a - b),
  "*": (a, b) => clampInteger(a * b),
  "/": (a, b) => (a / b) | 0,
  "min": Math.min,
  "max": Math.max,
};

/**
 * @param {Operand[]} operands
 * @param {World} world
 */
function evaluateChain(operands, world) {
  let result = evaluate(operands[0], world);

  for (const operand of operands.slice(1)) {
    if (operand.join === (result ? "or" : "and")) return Boolean(result);
    result = BINARY[operand.join](result, evaluate(operand, world));
  }
  return result;
}

/**
 * "and", "or" and when() work out, and roll, only the operands that they need.
 * @param {Expression} tree
 * @param {World} world
 * @returns {Value}
 */
function evaluate(tree, world) {
  switch (tree.kind) {
    case "constant": return tree.value;
    case "variable": return world.values[tree.value];
    case "visited": return world.visited(tree.value);
    case "mark": return world.hasMark(tree.value);
    case "unary": return UNARY[tree.op](evaluate(tree.of[0], world));
    case "when": return evaluate(tree.of[evaluate(tree.of[0], world) ? 1 : 2], world);
    case "chain": return evaluateChain(tree.of, world);
    case "dice": {
      let sum = 0;
      for (let i = 0; i < tree.value; i++) sum += world.roll(tree.faces);
      return sum;
    }
  }
}
