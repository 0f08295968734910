// The data of an atlas, which formats/settlement/export/atlas*.c write. Only the type checker reads this.

/**
 * @typedef {object} AtlasItem
 * @property {string} label Items that follow each other with the same label are one list.
 * @property {string} [text]
 * @property {string} [price]
 * @property {string} [to] The key of another entry.
 *
 * @typedef {object} AtlasEntry
 * @property {string} key Its kind and a number, such as "place-3".
 * @property {string} kind
 * @property {string} name
 * @property {string} [about]
 * @property {string} [secret] The word for that, if it is one.
 * @property {number[]} [at] In metres east and south.
 * @property {AtlasItem[]} items
 *
 * @typedef {Record<string, number> & {fields: number[], roofs: number[]}} AtlasPalette
 * @typedef {{name: string, kind: string, points: number[]}} AtlasLabel
 *
 * @typedef {object} AtlasPlan
 * @property {number} x
 * @property {number} y
 * @property {number} reach Half the side of the square about x, y that shows the town.
 * @property {string} land
 * @property {AtlasPalette} light
 * @property {AtlasPalette} dark
 * @property {string} lightShading A PNG of the slopes, in base 64.
 * @property {string} darkShading
 * @property {AtlasLabel[]} labels
 * @property {Record<string, string>} shapes
 *
 * @typedef {{style: number, fade: number, size: number, points: number[], box: number[]}} AtlasShape
 * @typedef {{x: number, y: number, scale: number, width: number, height: number}} AtlasView
 * @typedef {{words: Record<string, string>, entries: AtlasEntry[], map: AtlasPlan}} AtlasData
 */
