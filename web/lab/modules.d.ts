// What build.js provides.

declare const MANIFESTS: Record<"clang" | "python", import("./machine.js").Manifest>;

declare module "*.h" {
  const text: string;
  export default text;
}
declare module "*.c" {
  const text: string;
  export default text;
}
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.html" {
  const text: string;
  export default text;
}
declare module "pyodide/pyodide.asm.mjs" {
  const create: import("pyodide").PyodideConfig["createPyodideModule"];
  export default create;
}

/** crates/lab-web. */
declare module "lab-logic" {
  type Protocol = {
    Request: import("./protocol").Request;
    Outcome: import("./protocol").Outcome;
    Suspect: import("./protocol").Complaint;
  };

  export interface Verdict {
    tone: string;
    title: string;
    heading: string;
    input: string | null;
    paragraphs: string[];
    stderr: string;
    suspects: Protocol["Suspect"][];
    replayed: string | null;
    steps: number;
    firstWrong: number | null;
  }

  export interface Frame {
    line: number | null;
    stack: [text: string, step: number, isWrong: boolean][];
    sentence: string;
    svg: string;
  }

  export interface Runner {
    run(request: Protocol["Request"]): Promise<Protocol["Outcome"]>;
    progress(done: number, total: number, k: number): void;
  }

  export class Diagnosis {
    static ofJava(): Diagnosis;
    static ofComplaints(complaints: Protocol["Suspect"][]): Diagnosis;
    report(lang: string): object;
    verdict(lang: string): Verdict;
    frame(step: number, lang: string, isDark: boolean, pixels: number): Frame | null;
    tiling(lang: string, isDark: boolean, pixels: number): string | undefined;
    free(): void;
  }

  export function diagnose(
    runner: Runner,
    source: string,
    language: string,
    judge: string,
    lang: string,
  ): Promise<Diagnosis>;
  export function recognise(source: string): string;
  export function label(name: string, values: string[], lang: string): string;
  export function judges(): [name: string, judge: string][];
  export function palette(isDark: boolean): [name: string, colour: string][];
  export function decode(bytes: Uint8Array): string;
  export default function start(): Promise<void>;
}

/** Pyodide's types name this namespace of Emscripten, and do not declare it. */
declare const FS: { writeFile(path: string, text: string): void };
