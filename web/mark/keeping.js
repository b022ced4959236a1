// The classes that this browser keeps. They are too large for the store that the other pages share.

import { createStore, del, delMany, get, getMany, keys, set } from "idb-keyval";

/** @typedef {import("mark-logic").Choices} Choices */
/** @typedef {import("./dropped.js").Dropped} Dropped */

const NAME = "tromino-marking-1";
const STORE = createStore(NAME, "records");

/** Written at once, since a reload cuts off a write to the database.
 * @type {(key: string, choices: Partial<Choices>) => void} */
const jot = (key, choices) => localStorage.setItem(`${NAME} ${key}`, JSON.stringify(choices));

/** @type {(key: string) => Partial<Choices>} */
const jotted = (key) => JSON.parse(localStorage.getItem(`${NAME} ${key}`) ?? "{}");

/** Marks hold only for one judge, variant and size.
 * @type {(id: string, choices: Choices) => string} */
export const rowsOf = (id, { format, variant, size }) => `${id} row ${format}${variant} ${size} `;

/** @param {(key: string) => boolean} isWanted */
const keysThat = async (isWanted) => (await keys(STORE)).map(String).filter(isWanted);

/** One zip has the same id whatever it is called. Among several files, the names say whose is which.
 * @param {Dropped[]} files */
export function idOf(files) {
  let hash = 0;
  const names = files.length > 1 ? files.map(({ name }) => new TextEncoder().encode(name)) : [];
  for (const bytes of [...files.map((file) => file.bytes), ...names]) {
    for (const byte of bytes) hash = (Math.imul(hash, 31) + byte) | 0;
  }
  return `${files.reduce((sum, { bytes }) => sum + bytes.length, 0)}-${hash >>> 0}`;
}

/** @type {(id: string, name: string, files: Dropped[]) => Promise<void>} */
export async function keepClass(id, name, files) {
  await set(`${id} files`, files, STORE);
  await set(`${id} name`, name, STORE);
  await set(`${id} date`, new Date(), STORE);
  await del(`${id} next`, STORE);
}

/** A class with more or fewer files takes the place of the `earlier`, in any tab that has that open.
 * @type {(earlier: string, id: string) => Promise<void>} */
export async function replace(earlier, id) {
  await forget(earlier);
  await set(`${earlier} next`, id, STORE);
}

/** The id of what the class with this `id` has become.
 * @type {(id: string) => Promise<string>} */
export async function latest(id) {
  const next = await get(`${id} next`, STORE);
  return next ? latest(next) : id;
}

/** @type {(id: string, choices: Choices) => Promise<void>} */
export const keepChoices = (id, choices) => set(`${id} choices`, choices, STORE);

/** What has been chosen while no class was open.
 * @type {(draft: Partial<Choices>) => void} */
export const keepDraft = (draft) => jot("draft", draft);

export const keptDraft = () => jotted("draft");

/** The judge and the size that the page showed last, which a new class takes.
 * @type {(choices: Choices) => void} */
export const keepTerms = ({ format, variant, size }) => jot("terms", { format, variant, size });

export const keptTerms = () => jotted("terms");

/** @type {(id: string, choices: Choices, index: number, marked: unknown) => Promise<void>} */
export const keepRow = (id, choices, index, marked) =>
  set(rowsOf(id, choices) + index, marked, STORE);

/** @type {(id: string) => Promise<[Dropped[] | undefined, Choices | undefined]>} */
export const keptClass = (id) =>
  Promise.all([get(`${id} files`, STORE), get(`${id} choices`, STORE)]);

/** @type {(id: string, choices: Choices) => Promise<[index: number, marked: unknown][]>} */
export async function keptRows(id, choices) {
  const prefix = rowsOf(id, choices);
  const names = await keysThat((key) => key.startsWith(prefix));
  return Promise.all(
    names.map(async (key) => [Number(key.slice(prefix.length)), await get(key, STORE)]),
  );
}

/** The id of each class, and its name after the time at which it was dropped. */
export async function keptClasses() {
  const ids = (await keysThat((key) => key.endsWith(" name"))).map((key) => key.split(" ")[0]);
  const label = async (/** @type {string} */ id) => {
    const [name, date] = await getMany([`${id} name`, `${id} date`], STORE);
    // Swedish writes it as 2026-03-01 14:30, which every reader takes the same way.
    const time = date?.toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
    return [id, time ? `${time} · ${name}` : name];
  };
  return Promise.all(ids.map(label));
}

/** @param {string} id */
export const forget = async (id) =>
  delMany(await keysThat((key) => key.startsWith(`${id} `)), STORE);
