// Works out expression trees, as src/story/expression.c does.
/* exported evaluate */
"use strict";

/**
 * @typedef {object} World What an expression is worked out against.
 * @property {Value[]} values
 * @property {(passage: number) => boolean} visited
 * @property {(faces: number) => number} roll
 */

/** @param {number} number */
function clampInteger(number) {
  return Math.max(-1e9, Math.min(1e9, number)) | 0;
}

/**
 * @param {Operator} operator
 * @param {Value} left
 * @param {Value} right
 * @returns {Value}
 */
function applyOperator(operator, left, right) {
  const a = Number(left);
  const b = Number(right);

  switch (operator) {
    case "==": return left === right;
    case "!=": return left !== right;
    case "or": return a !== 0 || b !== 0;
    case "and": return a !== 0 && b !== 0;
    case "<": return a < b;
    case "<=": return a <= b;
    case ">": return a > b;
    case ">=": return a >= b;
    case "+": return clampInteger(a + b);
    case "-": return clampInteger(a - b);
    case "*": return clampInteger(a * b);
    case "/": return b === 0 ? 0 : (a / b) | 0;
    case "min": return Math.min(a, b);
    case "max": return Math.max(a, b);
  }
}

/**
 * @param {Operand[]} operands
 * @param {World} world
 */
function evaluateChain(operands, world) {
  let result = evaluate(operands[0], world);

  for (const operand of operands.slice(1)) {
    if (operand.join === (result ? "or" : "and")) return Boolean(result);
    result = applyOperator(operand.join, result, evaluate(operand, world));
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
    case "not": return !evaluate(tree.of[0], world);
    case "when": return evaluate(tree.of[evaluate(tree.of[0], world) ? 1 : 2], world);
    case "chain": return evaluateChain(tree.of, world);
    case "dice": {
      let sum = 0;
      for (let i = 0; i < tree.value; i++) sum += world.roll(tree.faces);
      return sum;
    }
  }
}
