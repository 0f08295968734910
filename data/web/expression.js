// Works out expression trees, as src/story/expression.c does.
/* global Dice, capital, concatenate, gain, itemAt, joinItems, lose, matches */
/* exported evaluate, holds */
"use strict";

/**
 * @typedef {object} World What an expression is worked out against.
 * @property {Value[]} values
 * @property {(passage: number) => boolean} visited
 * @property {(passage: number) => number} visits
 * @property {(mark: number) => boolean} hasMark
 * @property {(passage: number) => Markup} textOf
 * @property {number} calls
 * @property {number} luck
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
  "count": (a) => a.length,
  "capital": capital,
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
  "%": (a, b) => (a % b) | 0,
  "min": Math.min,
  "max": Math.max,
  "in": (a, b) => b.includes(a),
  "not in": (a, b) => !b.includes(a),
  "concatenate": concatenate,
  "gain": gain,
  "lose": lose,
  "item": itemAt,
  "join": joinItems,
  "matches": matches,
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
    case "visits": return world.visits(tree.value);
    case "calls": return world.calls;
    case "luck": return Dice.pick(world.luck, tree.value, tree.faces);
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

/**
 * @param {Expression | undefined} condition An absent one holds.
 * @param {World} world
 */
function holds(condition, world) {
  return !condition || Boolean(evaluate(condition, world));
}
