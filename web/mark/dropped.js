// The files that a teacher drops or chooses.

import { Mark } from "mark-logic";

/**
 * @typedef {object} Dropped
 * @property {string} name
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {boolean} [cameAlone] Whether it was the whole class, before any latecomers.
 */

/**
 * A dropped folder cannot be read, and is taken for an empty file.
 * @param {File[]} files
 * @returns {Promise<Dropped[]>}
 */
export function readAll(files) {
  const read = (/** @type {File} */ file) => file.arrayBuffer().catch(() => new ArrayBuffer(0));
  return Promise.all(
    files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await read(file)) })),
  );
}

/**
 * Whether it has code, or is one student's note: under a number, with no others in it.
 * @param {Dropped} file
 */
function isStudents({ name, bytes }) {
  const text = Mark.decode(bytes);
  const numbers = text.match(/\d{5,}/g) ?? [];
  return text.includes("=") || (/\d{5}/.test(name) && numbers.length < 2);
}

/**
 * A `.txt` among other students' files is a hand-in too.
 * @param {Dropped[]} files
 */
export function classListAmong(files) {
  const [loose, ...more] = files.filter(({ name }) => !/\.zip$/i.test(name));
  const isList = /\.txt$/i.test(loose?.name) && !isStudents(loose);
  return isList && more.length === 0 ? loose : files.find(({ name }) => /\.csv$/i.test(name));
}

/** @type {(one: Dropped, other: Dropped) => boolean} */
const areAlike = ({ bytes: one }, { bytes: other }) =>
  one.length === other.length && one.every((byte, at) => byte === other[at]);

/** Two students may hand in the same bytes, so the name counts too.
 * @type {(earlier: Dropped[], files: Dropped[]) => Dropped[]} */
export const notAmong = (earlier, files) =>
  files.filter((file) => !earlier.some((it) => it.name === file.name && areAlike(it, file)));
