// The story as src/formats/story/story-trees.c and story-html.c write it. Only the type checker
// reads this file. Passages and variables are known by their index.

/** @typedef {number | boolean | string} Value */

/**
 * @typedef {{kind: "constant", value: Value}
 *   | {kind: "variable" | "visited" | "mark", value: number}
 *   | {kind: "dice", value: number, faces: number}
 *   | {kind: "unary", op: string, of: Expression[]}
 *   | {kind: "when", of: Expression[]}
 *   | {kind: "chain", of: Operand[]}} Expression
 * @typedef {Expression & {join: string}} Operand The first of a chain has no join.
 * @typedef {{variable: number, value: Expression} | {mark: number}} Assignment
 */

/**
 * @typedef {{show: Expression}} ValuePiece
 * @typedef {{if: Expression, then: Piece[], else: Piece[]}} IfPiece
 * @typedef {string | ValuePiece | IfPiece} Piece A string still has its stars and escapes.
 * @typedef {string | Piece[]} Markup A string is shown exactly as it is.
 */

/**
 * @typedef {object} StoryOption
 * @property {string} key
 * @property {number} target -1 if it leads nowhere, and then it has a fault.
 * @property {Markup} [text]
 * @property {Markup} [locked]
 * @property {Expression} [guard] While it is false the option is hidden, even with "locked".
 * @property {Expression} [if]
 * @property {Assignment[]} [set]
 * @property {string} [fault] Why it can never be taken.
 */

/**
 * @typedef {object} Passage
 * @property {string} id
 * @property {string} [title]
 * @property {Markup} text
 * @property {Markup} [prompt]
 * @property {Assignment[]} [set]
 * @property {boolean} [ending]
 * @property {"win" | "lose"} [outcome]
 * @property {string} [fault] Why play cannot go on from it.
 * @property {{number: number, alt: string | null}} [picture] Number 0 was left out.
 * @property {StoryOption[]} options
 */

/**
 * @typedef {object} Story
 * @property {string} title
 * @property {string | null} author
 * @property {number} start
 * @property {{name: string, value: Value}[]} variables
 * @property {number[]} endings Without those that are known to be out of reach.
 * @property {Record<"win" | "lose" | "end" | "halted" | "stuck" | "endings" | "picture" | "noPicture"
 *   | "yes" | "no" | "notSaved" | "changed", string>} words
 * @property {Passage[]} passages
 */
