// Connects an exercise to a SCORM 1.2 platform. It runs before the element is defined.

/**
 * @typedef {object} Platform
 * @property {(empty: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 */

/**
 * The platform's object, in this window or one above it.
 * @param {Window | null} start
 * @returns {Platform | undefined}
 */
function findPlatform(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const platform = Reflect.get(frame, "API");
      if (platform?.LMSInitialize) return platform;
    } catch {
      // A window of another site cannot be read.
    }
  }
}

/**
 * @param {Platform} platform
 * @param {import("../tromino").TrominoBoard} board
 */
async function connect(platform, board) {
  board.setAttribute("seed", platform.LMSGetValue("cmi.core.student_id"));
  await customElements.whenDefined("tromino-board");
  await board.ready;
  const tool = Reflect.get(board, Symbol.for("tromino-kit")).bind(board);
  let saved = platform.LMSGetValue("cmi.suspend_data");
  // Once the answer has been seen, the score stands.
  let score = platform.LMSGetValue("cmi.core.score.raw");
  let isComplete = ["completed", "passed"].includes(platform.LMSGetValue("cmi.core.lesson_status"));
  tool("resume", saved);

  const report = () => {
    const { percent, is_finished, progress } = tool("standing");
    if (saved === JSON.stringify(progress)) return;
    if (!isComplete) score = String(percent);
    isComplete ||= is_finished;
    const values = {
      "cmi.suspend_data": JSON.stringify(progress),
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": score,
      "cmi.core.lesson_status": isComplete ? "completed" : "incomplete",
      "cmi.core.exit": "suspend",
    };
    for (const [name, value] of Object.entries(values)) platform.LMSSetValue(name, value);
    // What the platform did not take is sent again after the next move.
    if (String(platform.LMSCommit("")) === "true") saved = values["cmi.suspend_data"];
  };
  platform.LMSSetValue("cmi.core.exit", "suspend");
  report();
  // A hint or a wrong try sends no event of the board's, but is progress to keep.
  for (const type of ["pointerup", "click", "keydown"])
    addEventListener(type, () => setTimeout(report), true);
  addEventListener("pagehide", () => {
    report();
    platform.LMSFinish("");
  });
}

{
  const board = document.querySelector("tromino-board");
  const platform = findPlatform(window) ?? findPlatform(window.opener);
  if (board && platform && String(platform.LMSInitialize("")) === "true") connect(platform, board);
  // With no platform it is a page, which keeps its work in the browser.
  else board?.setAttribute("page", "");
}
