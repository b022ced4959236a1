// Takes a program from its source to a diagnosis.

import { Diagnosis, diagnose } from "lab-logic";
import { Machine } from "./machine.js";

/** @typedef {(status: string, values?: unknown[], share?: number) => void} Tell */

const machines = { clang: new Machine(MANIFESTS.clang), python: new Machine(MANIFESTS.python) };
/** A machine holds one program, so examinations take turns.
 * @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * @param {{language: string, source: string, format: string, lang: string}} job
 * @param {Tell} tell
 * @param {AbortSignal} [signal] Ends it after the present step.
 * @returns {Promise<Diagnosis>}
 */
export function examine(job, tell, signal) {
  const result = latest.then(() => carryOut(job, tell, signal));
  latest = result.catch(() => {});
  return result;
}

/** @type {typeof examine} */
async function carryOut({ language, source, format, lang }, tell, signal) {
  if (language !== "c" && language !== "cpp" && language !== "python") return Diagnosis.ofJava();
  const machine = language === "python" ? machines.python : machines.clang;
  const bytes = Object.values(machine.manifest).reduce((sum, { size }) => sum + size, 0);
  machine.onProgress = (share) =>
    share < 1 ? tell("fetching", [Math.round(bytes / 1e6)], share) : tell("starting");
  tell("starting");
  await machine.load(language);
  signal?.throwIfAborted();
  tell("compiling");
  const complaints = await machine.build(language, source);
  if (complaints.length > 0) return Diagnosis.ofComplaints(complaints);
  tell("probing");
  /** @type {import("lab-logic").Runner} */
  const runner = {
    async run(request) {
      signal?.throwIfAborted();
      return machine.run(request);
    },
    progress: (done, total, k) => tell("trying", [done + 1, total, 2 ** k], done / total),
  };
  return diagnose(runner, source, language, format, lang);
}
