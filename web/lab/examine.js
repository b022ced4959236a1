// Takes a program from its source to a diagnosis.

import { Diagnosis } from "logic";
import { Machine } from "./machine.js";

/** @typedef {(progress: import("logic").Progress) => void} Tell */
/** Hears the verdict before the line is looked for, and says whether to look.
 * @typedef {(diagnosis: Diagnosis) => boolean} OnVerdict */

const machines = { clang: new Machine(MANIFESTS.clang), python: new Machine(MANIFESTS.python) };

/** The compiler is not there, which is no program's fault. */
export class NotLoaded extends Error {}

/** What one student's program has done to the interpreter must not count for the next. */
export const startPythonAfresh = () => machines.python.inTurn(async () => machines.python.end());

/**
 * @param {import("logic").Job} job
 * @param {string} lang
 * @param {Tell} tell
 * @param {OnVerdict} onVerdict
 * @param {AbortSignal} [signal] Cancels a download, and ends anything else after the present step.
 * @returns {Promise<Diagnosis>}
 */
export async function examine(job, lang, tell, onVerdict, signal) {
  const { language } = job;
  if (language !== "c" && language !== "cpp" && language !== "python") return Diagnosis.ofJava();
  const machine = language === "python" ? machines.python : machines.clang;
  return machine.inTurn(() =>
    carryOut(machine, { ...job, language }, lang, tell, onVerdict, signal),
  );
}

/**
 * @param {Machine} machine
 * @param {import("logic").Job & {language: import("./protocol").Language}} job
 * @param {string} lang
 * @param {Tell} tell
 * @param {OnVerdict} onVerdict
 * @param {AbortSignal} [signal]
 */
async function carryOut(machine, job, lang, tell, onVerdict, signal) {
  const { language, source } = job;
  /** @type {(done: number, total: number) => void} */
  const onBytes = (done, total) => tell(done < total ? { fetching: [done, total] } : "starting");
  tell("starting");
  await machine.load(language, onBytes, signal).catch((error) => {
    throw new NotLoaded(error.message);
  });
  signal?.throwIfAborted();
  tell("compiling");
  /** @type {import("./protocol").Language} */
  let built = language;
  const own = { source, isSwitched: false, hasLines: true };
  let build = await machine.build({ ...own, language });
  // C++ that includes only C's headers looks like C.
  if (build.errors.length > 0 && language === "c" && job.isGuessed) {
    const asCpp = await machine.build({ ...own, language: "cpp" });
    if (asCpp.errors.length < build.errors.length) [build, built] = [asCpp, "cpp"];
  }
  /** @type {import("logic").Runner} */
  const runner = {
    async build(text, isSwitched) {
      signal?.throwIfAborted();
      // Only the student's own source is ever replayed.
      return machine.build({
        language: built,
        source: text,
        isSwitched,
        hasLines: text === source,
      });
    },
    async run(request) {
      signal?.throwIfAborted();
      return machine.run(request);
    },
    progress: (done, total, k) => tell({ trying: [done, total, k] }),
    searched: (runs) => tell({ searching: runs }),
  };
  const builtJob = { ...job, language: built };
  tell("probing");
  const verdict =
    build.errors.length > 0
      ? Diagnosis.ofComplaints(build.errors)
      : await Diagnosis.ofRuns(runner, builtJob, build.warnings, lang);
  if (!verdict.isPending()) return verdict;
  tell({ searching: 0 });
  return onVerdict(verdict.copy()) ? verdict.search(runner, builtJob, lang) : verdict;
}

/**
 * `tell` for at most ten counts a second, since showing one takes longer than a run does.
 * @param {Tell} tell
 * @returns {Tell}
 */
export function calmly(tell) {
  let [lastTime, lastKind] = [0, ""];
  return (progress) => {
    const kind = typeof progress === "string" ? progress : Object.keys(progress)[0];
    if (kind === lastKind && performance.now() < lastTime + 100) return;
    [lastTime, lastKind] = [performance.now(), kind];
    tell(progress);
  };
}
