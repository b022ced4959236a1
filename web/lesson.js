// An example lesson's language, which its boards follow by themselves, and its reader's work.

/** @param {string} tag */
function speak(tag) {
  const lang = tag.startsWith("zh") ? "zh-CN" : "en";
  document.documentElement.lang = lang;
  for (const link of document.links) {
    const others = link.hash.slice(1).split("&");
    const kept = others.filter((pair) => pair && !pair.startsWith("lang="));
    // The app opens with its lesson only at a bare address.
    if (kept.length > 0 || !link.pathname.endsWith("index.html"))
      link.hash = [...kept, `lang=${lang}`].join("&");
  }
}

speak(new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language);
document.querySelector("nav button")?.addEventListener("click", () => {
  speak(document.documentElement.lang === "en" ? "zh-CN" : "en");
  history.replaceState(null, "", `#lang=${document.documentElement.lang}`);
});

// A board in a page stores nothing, so the lesson keeps its exercises over a reload.
for (const [index, board] of [...document.querySelectorAll("tromino-board")].entries()) {
  const mode = board.getAttribute("mode");
  if (mode !== "puzzle" && mode !== "predict") continue;
  const progress = mode === "puzzle" ? "carpets" : "step";
  const name = `tromino-lesson-v1:${location.pathname}:${index}`;
  for (const [key, value] of new URLSearchParams(sessionStorage.getItem(name) ?? ""))
    board.setAttribute(key, value);
  const keep = () => {
    const work = { hole: String(board.hole ?? "none"), [progress]: String(board[progress] ?? "") };
    sessionStorage.setItem(name, String(new URLSearchParams(work)));
  };
  board.addEventListener("tromino-change", keep);
  board.addEventListener("tromino-step", keep);
}
