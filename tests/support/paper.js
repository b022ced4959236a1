import { execFileSync } from "node:child_process";
import { save } from "./fixtures.js";

/** The text of each page of a PDF. */
export function pagesOf(path) {
  const pages = execFileSync("pdftotext", [path, "-"], { encoding: "utf8" }).split("\f");
  return pages.slice(0, -1).map((page) => page.replace(/\s+/g, " "));
}

/** Prints the page to a file with this name, and reads that. */
export async function printed(page, name = "printed.pdf") {
  return pagesOf(save(name, await page.pdf({ format: "A4", preferCSSPageSize: true })));
}

/** Presses a button, and reads the file that the browser saved. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 120_000 }),
    button.click(),
  ]);
  const path = save(download.suggestedFilename(), "");
  await download.saveAs(path);
  return path;
}
