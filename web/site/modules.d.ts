// What build.js provides.

declare const MANIFESTS: Record<"clang" | "python", import("../lab/download.js").Manifest>;
declare const SITE: { version: string; always: string[]; onceUsed: string[] };

declare module "logic-wasm" {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

declare module "*.h" {
  const text: string;
  export default text;
}
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "pyodide/pyodide.asm.mjs" {
  const create: import("pyodide").PyodideConfig["createPyodideModule"];
  export default create;
}

/** The library of crates/site, within whichever of its programs a script has. */
declare module "logic" {
  type Protocol = {
    Request: import("../lab/protocol").Request;
    Outcome: import("../lab/protocol").Outcome;
    Suspect: import("../lab/protocol").Complaint;
  };

  export type Job = { language: string; source: string; format: string; isGuessed?: boolean };

  export type Progress =
    | "starting"
    | "compiling"
    | "probing"
    | { fetching: [done: number, total: number] }
    | { searching: number }
    | { trying: [done: number, total: number, k: number] };

  export interface Runner {
    build(source: string, isSwitched: boolean): Promise<import("../lab/protocol").Build>;
    searched(runs: number): void;
    run(request: Protocol["Request"]): Promise<Protocol["Outcome"]>;
    progress(done: number, total: number, k: number): void;
  }

  export class Diagnosis {
    static ofJava(): Diagnosis;
    static ofComplaints(complaints: Protocol["Suspect"][]): Diagnosis;
    static ofRuns(
      runner: Runner,
      job: Job,
      warnings: Protocol["Suspect"][],
      lang: string,
    ): Promise<Diagnosis>;
    isPending(): boolean;
    copy(): Diagnosis;
    search(runner: Runner, job: Job, lang: string): Promise<Diagnosis>;
    report(lang: string): object;
  }

  export class Unpacker {
    push(packed: Uint8Array): Uint8Array<ArrayBuffer>;
    finish(): Uint8Array<ArrayBuffer>;
    free(): void;
  }

  export default function init(from: { module_or_path: ArrayBuffer }): Promise<void>;
}

declare module "lab-logic" {
  import type { Diagnosis, Job, Progress } from "logic";

  export type Arrival = "insert" | "replace" | "output";

  export type Effect =
    | { name: "load"; value: [string, string] }
    | { name: "configure"; value: [string, string, number] }
    | { name: "complete"; value: [stage: number, hints: number] }
    | { name: "replace" | "mend" | "address" | "go" | "scrollto"; value: string }
    | { name: "mark"; value: [line: number, reason: string | null][] }
    | { name: "follow" | "reveal"; value: number | null }
    | { name: "run"; value: [job: Job, isLanguageGuessed: boolean] }
    | { name: "stop"; value: undefined };

  export class Lab {
    constructor(host: HTMLElement);
    static isNotText(fileName: string): boolean;
    readLook(): void;
    lang(): string;
    act(name: string, value: string): void;
    edit(source: string, history: string, isWhole: boolean): void;
    arrival(text: string, isOverAll: boolean): Arrival;
    open(bytes: Uint8Array): void;
    progress(progress: Progress): void;
    finish(diagnosis: Diagnosis): void;
    show(): Effect[];
    job(language: unknown, source: unknown, format: unknown): Job;
  }
}

declare module "mark-logic" {
  import type { Diagnosis, Job, Progress } from "logic";

  export type Choices = {
    format: string;
    variant: string;
    size: string;
    list: string;
    former: string;
  };

  export class Mark {
    constructor(host: HTMLElement);
    switchLook(action: string): void;
    lang(): string;
    static decode(bytes: Uint8Array): string;
    takes(names: string[], bytes: number): boolean;
    open(names: string[], files: Uint8Array[], cameAlone: boolean): string | undefined;
    close(): void;
    static isOverride(key: string): boolean;
    choose(choices: Choices): void;
    restore(index: number, marked: unknown): void;
    hasForeignList(): boolean;
    settled(): [index: number, marked: unknown][];
    nextJob(): Job | null;
    progress(progress: Progress): void;
    wantsLine(diagnosis: Diagnosis): boolean;
    finish(
      diagnosis: Diagnosis | undefined,
      reason: string,
    ): [index: number, marked: unknown] | null;
    fail(reason: string): void;
    csv(): string;
    feedback(): Uint8Array<ArrayBuffer>;
    show(
      isRunning: boolean,
      shown: number | undefined,
      earlier: string[][],
      isUnsaved: boolean,
    ): void;
  }
}

declare module "course-logic" {
  export class Path {
    constructor(host: HTMLElement);
    finish(exercise: string): void;
    show(step: string, lang: string): void;
  }

  export class Drills {
    constructor(host: HTMLElement);
    act(name: string, value: string): object | null;
  }
}

/** Pyodide's types name this namespace of Emscripten, and do not declare it. */
declare const FS: { writeFile(path: string, text: string): void };
