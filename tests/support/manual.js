import { readdirSync, readFileSync } from "node:fs";

const inDocs = readdirSync("docs").filter((name) => name.endsWith(".md"));
export const PAGES = ["README.md", "README.zh-CN.md", ...inDocs.map((name) => `docs/${name}`)];

/** A page's code blocks. One that follows "`name`:" is the file of that name. */
export function blocks(path) {
  const found = readFileSync(path, "utf8").matchAll(/(?:`([\w./]+)`:\n\n)?```(\w+)\n(.*?)```/gs);
  return [...found].map(([, file, language, code]) => ({ file, language, code }));
}
