// Chooses the language of an example lesson. Its boards follow the page's by themselves.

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
