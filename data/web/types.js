// The story as src/formats/story/story-trees.c and story-html.c write it. Only the type checker
// reads this file. Passages and variables are known by their index.

/** @typedef {number | boolean | string | string[]} Value */

/**
 * @typedef {{kind: "constant", value: Value}
 *   | {kind: "variable" | "visited" | "mark", value: number}
 *   | {kind: "visits", value: number}
 *   | {kind: "calls"}
 *   | {kind: "dice" | "luck", value: number, faces: number}
 *   | {kind: "unary", op: string, of: Expression[]}
 *   | {kind: "when", of: Expression[]}
 *   | {kind: "chain", of: Operand[]}} Expression The visits of -1 are the present passage's.
 * @typedef {Expression & {join: string}} Operand The first of a chain has no join.
 * @typedef {{variable: number, value: Expression} | {mark: number} | ConditionalSet} Assignment
 * @typedef {{if: Expression, set: Assignment[]}} ConditionalSet
 * @typedef {({kind: "go" | "call", target: number} | {kind: "stay"} | {kind: "return"})
 *   & {if?: Expression, set?: Assignment[]}} Branch
 */

/**
 * @typedef {{show: Expression}} ValuePiece
 * @typedef {{if: Expression, then: Piece[], else: Piece[]}} IfPiece
 * @typedef {string | ValuePiece | IfPiece | {include: number}} Piece A string still has its stars and escapes.
 * @typedef {string | Piece[]} Markup A string is shown exactly as it is.
 */

/**
 * @typedef {object} StoryOption In a passage, one of the story's has only its key and its guard.
 * @property {string} key
 * @property {Branch[]} branches Tried after the story's diverts.
 * @property {Markup} [text]
 * @property {Markup} [locked]
 * @property {Markup} [reply]
 * @property {number} [ask] The variable whose value is typed.
 * @property {Expression} [guard] While it is false the option is hidden, even with "locked".
 * @property {Expression} [if]
 * @property {Assignment[]} [set]
 * @property {string} [fault] Why it can never be taken.
 * @property {number} [once] The mark that taking it sets, if it can be taken only once.
 * @property {number} [wording] A hash of its label as written.
 * @property {number} [effects] A hash of what it does besides leading on.
 */

/** @typedef {{number: number, alt: string | null}} Picture Number 0 was left out. */

/**
 * @typedef {object} Passage
 * @property {string} id
 * @property {string} [title]
 * @property {Markup} text
 * @property {number} [likeness] A hash of the text, by which it is known under a new id.
 * @property {Markup} [prompt]
 * @property {Assignment[]} [set]
 * @property {Branch[]} [diverts]
 * @property {boolean} [ending]
 * @property {"win" | "lose"} [outcome]
 * @property {string} [fault] Why play cannot go on from it.
 * @property {Picture} [picture]
 * @property {number} [sound] The number of an embedded file.
 * @property {number} [music] Likewise, or 0 for silence.
 * @property {StoryOption[]} options
 */

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {Value} value At the start.
 * @property {string} [label]
 * @property {string} [tooLong] Why play stops, if its length has a limit.
 * @property {{low: number, high: number, refusal: string, hugeRefusal: string}} [range]
 */

/**
 * @typedef {Record<"win" | "lose" | "end" | "halted" | "stuck" | "endings" | "picture" | "noPicture"
 *   | "yes" | "no" | "nothing" | "gained" | "lost" | "stat" | "answered"
 *   | "longAnswer" | "deepCalls" | "divertCircle", string>} Words From web-files.c.
 * @typedef {Record<"brokenChoice" | "brokenStory" | "changed" | "notSaved" | "otherTab" | "startedAgain"
 *   | "noSound" | "begin" | "resume", string>} PageWords From story-html.c.
 */

/**
 * @typedef {object} Story
 * @property {string | null} id Its lasting id, if the author's file has one.
 * @property {number[]} fingerprint As in src/story/fingerprint.h.
 * @property {string} edition Differs between the exports of two versions.
 * @property {boolean} isUntitled Whether the title only stands in for one.
 * @property {boolean} mayGoBack
 * @property {boolean} hasSound
 * @property {number} font The number of an embedded file, or 0.
 * @property {{blurb: string | null, picture?: Picture}} [cover]
 * @property {{text?: Markup, diverts?: Branch[], options: StoryOption[]}} everywhere Its text is the status.
 * @property {string} title
 * @property {string | null} author
 * @property {number} start
 * @property {Variable[]} variables
 * @property {number[]} endings Without those that are known to be out of reach. Empty if there is only one.
 * @property {Words} words
 * @property {PageWords} pageWords
 * @property {Passage[]} passages
 */

// What SugarCube gives to a story's script.
/* exported Config, Engine, Macro, Scripting, State, jQuery, setup */
/** @type {any} */
let Config;
/** @type {any} */
let Engine;
/** @type {any} */
let Macro;
/** @type {any} */
let Scripting;
/** @type {any} */
let State;
/** @type {any} */
let jQuery;
/** @type {{story: {everywhere: string, slots: string[], variables: Variable[], words: Words}}} */
let setup;
