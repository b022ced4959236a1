// What the page and a toolchain's worker say to each other. `crates/repair/src/recording.rs` reads
// the same shapes.

export type Language = "c" | "cpp" | "python";

/** A place in the source that reports to the recorder. */
export interface Site {
  kind: "enter" | "return" | "call" | "store" | "line";
  line: number;
  /** The function or the array. */
  name: string;
  /** For `enter`: the names of its whole-number parameters. */
  parameters?: string[];
}

export interface Complaint {
  line: number;
  message: string;
}

/** A worker holds two programs: the student's or a version of it, and the one with the search's switches. */
export interface Source {
  language: Language;
  source: string;
  isSwitched: boolean;
  /** Whether its runs must tell their lines, which makes them slower. */
  hasLines: boolean;
}

export interface Build {
  /** None if the program is ready to run. */
  errors: Complaint[];
  /** Of formats and unset variables. */
  warnings: Complaint[];
}

export interface Request {
  stdin: string;
  arguments: string[];
  /** It sets the clock and the random numbers. */
  draw: number;
  outputLimit: number;
  /** The work that it may do. */
  steps: number;
  /** The clock's backstop, for a program that is stuck in its language's library. */
  seconds: number;
  isTraced: boolean;
  /** Whether memory that it has not set holds garbage, and not zeros. */
  isStrict: boolean;
  /** Whether it is the switched program that runs. */
  isSwitched: boolean;
}

export type Ending = "exited" | "crashed" | "stack" | "memory" | "time" | "flood" | "module";

export interface Outcome {
  ending: Ending;
  code: number;
  /** The line that it was on, or 0. */
  line: number;
  stdout: Uint8Array;
  stderr: string;
  /** The first index that was outside its array. */
  stray?: { line: number; index: number; length: number };
  /** Of a traced run. An event is a site, a count and that many values; site -1 is output.
   * A value that is no whole number is -2^31. */
  trace?: { sites: Site[]; events: Int32Array };
}

export interface Toolchain {
  load(language: Language): Promise<void>;
  build(job: Source): Promise<Build>;
  run(request: Request): Outcome;
}
