// mark.html, as a teacher uses it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, save, test, tromino } from "./support/fixtures.js";
import { program } from "./support/lab.js";

/** The cells of each row, up to its message. */
const verdicts = (csv) => csv.split("\n").map((line) => line.split(",").slice(0, 6).join());

async function downloaded(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(button).click(),
  ]);
  return readFileSync(await download.path());
}

/** Drops `files` on an open class, and says whose they are. */
async function dropOnClass(page, files, answer) {
  await page.locator("#file").setInputFiles(files);
  await page.locator("#joining").getByRole("button", { name: answer }).click();
}

test("by double click it marks a class as the command does, and a reload loses no row", async ({
  context,
  page,
}) => {
  test.slow();
  const slip = ["tr + s, tc + s - 1, s)", "tr + s, tc, s)"];
  const files = Object.entries({
    "2023001 张三.c": program("textbook.c").source,
    "2023002 李四.txt": `实验报告\n${program("textbook.c", slip).source}// <img src=x>\n结果如上。`,
    "2023003 王五.rar": "Rar!",
    "2023004 赵六.c": "int main( {",
  }).map(([name, text]) => save(`class/${name}`, text));
  await context.setOffline(true);
  await page.goto(String(pathToFileURL("dist/mark.html")));
  await page.locator("#size").selectOption("3");
  await page.locator("#file").setInputFiles(files);
  await expect(page.locator("#rows tr").first()).toContainText("Accepted", { timeout: 150_000 });
  await page.reload();
  await expect(page.locator("#rows tr").first()).toContainText("Accepted", { timeout: 5_000 });
  await expect(page.locator("#status")).toHaveText("Finished. Hand-ins: 4.", { timeout: 200_000 });
  const byCommand = tromino("mark --max-k 3 --verdict-only", "", dirname(files[0]));
  const csv = String(await downloaded(page, "#csv"));
  expect(verdicts(csv)).toEqual(verdicts(byCommand));
  expect(csv).toMatch(/赵六.*does not compile.*expected.*\.c,,1,$/m);
  expect(String(await downloaded(page, "#zip"))).toContain("2023002_李四.html");

  await page.getByText("Class list, to find").click();
  await page.locator("#list").fill("2023001 张三\n2023005 孙七");
  await expect(page.locator("#rows tr").last()).toContainText("孙七2023005No hand-in found");
  await expect(page.locator("#summary")).toContainText("1A wrong argument in a call");
  await page.getByRole("button", { name: "李四" }).click();
  await expect(page.locator("#feedback .suspect")).toContainText(slip[1]);
  await expect(page.locator("#feedback img")).toHaveCount(1);
  const { violations } = await new AxeBuilder({ page }).exclude("iframe").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  await page.keyboard.press("Escape");

  await page.locator("#another").click();
  await page.locator("#earlier button").click();
  await expect(page.locator("#rows tr")).toHaveCount(5);
  await dropOnClass(page, save("class.rar", "Rar!"), "Another class");
  await expect(page.locator("#problem")).toContainText("class.rar cannot be opened");
  await expect(page.locator("#rows tr")).toHaveCount(5);
  await page.locator("#forget").click();
  await page.locator("#unwanted").selectOption("");
  await page.locator("#remove").click();
  await expect(page.locator("#drop")).toBeVisible();
  await expect(page.locator("#earlier button")).toHaveCount(0);
});

test("Java's row needs the command, and one program cannot spoil the next", async ({
  page,
  server,
}) => {
  await page.goto(`${server.origin}/mark.html`);
  await page.locator("#file").setInputFiles(save("class.zip", "Rar!"));
  await expect(page.locator("#problem")).toContainText("class.zip is damaged");
  await page.locator("#file").setInputFiles(save("list.xlsx", "PK"));
  await expect(page.locator("#problem")).toContainText("list.xlsx is a workbook");
  await page.locator("#size").selectOption("2");
  const { source } = program("loop.py");
  await page
    .locator("#file")
    .setInputFiles([
      save("a.py", "import builtins\nbuiltins.input = None\nimport numpy"),
      save("b.py", source),
      "crates/player/listings/Main.java",
    ]);
  await expect(page.locator("#status")).toContainText("Finished", { timeout: 150_000 });
  await expect(page.locator("#rows tr")).toContainText(["tromino mark", "a.py", "b.pyAccepted"]);
});

test("a class that is chosen again keeps its judge, and the list from its file", async ({
  page,
  server,
}) => {
  const work = ["2023001 张三.rar", "2023002 李四.pdf"].map((name) => save(name, name));
  await page.goto(`${server.origin}/mark.html`);
  await page.locator("#format").selectOption("pta");
  await page.locator("#file").setInputFiles(work);
  await expect(page.locator("#status")).toContainText("Finished");
  await page.locator("#file").setInputFiles(save("list.csv", "2023001,张三\n2023005,孙七"));
  await expect(page.locator("#rows tr")).toContainText(["张三", "李四", "孙七"]);

  const again = await page.context().newPage();
  await again.goto(`${server.origin}/mark.html`);
  await again.locator("#file").setInputFiles(work);
  await expect(again.locator("#rows tr")).toContainText(["张三", "李四", "孙七"]);
  await expect(again.locator("#format")).toHaveValue("pta");

  const withLatecomer = [...work, save("2023009 钱迟.rar", "late")];
  await dropOnClass(again, withLatecomer, "Latecomers");
  await expect(again.locator("#rows tr")).toHaveText([/张三/, /李四/, /孙七/, /钱迟/]);

  const others = ["2024001 王五.rar", "2024002 赵六.pdf"].map((name) => save(name, name));
  await dropOnClass(again, others, "Close");
  await expect(again.locator("#rows tr")).toHaveCount(4);
  await dropOnClass(again, others, "Another class");
  await expect(again.locator("#rows tr")).toHaveText([/王五/, /赵六/]);
  await again.locator("#file").setInputFiles(save("list.txt", "王五\n赵六\n周八"));
  await expect(again.locator("#rows tr")).toHaveText([/王五/, /赵六/, /周八/]);
  await again.locator("#another").click();
  await expect(again.locator("#list")).toHaveValue("");
  await again.reload();
  await expect(again.locator("#format")).toHaveValue("pta");
  await again.locator("#file").setInputFiles(withLatecomer);
  await expect(again.locator("#rows tr")).toHaveCount(4);
  await again.locator("#forget").click();
  await expect(again.locator("#unwanted option:checked")).toHaveText("2023009 钱迟.rar");
  await again.locator("#remove").click();
  await expect(again.locator("#rows tr")).toHaveText([/张三/, /李四/, /孙七/]);

  await again.locator("#another").click();
  await again.locator("#file").setInputFiles(save("other.csv", "2025001,吴九"));
  await expect(again.locator("#list")).toBeVisible();
  await again.locator("#file").setInputFiles(work);
  await expect(again.locator("#list-problem")).toContainText("another class");
  await again.locator("#file").setInputFiles(save("notice.txt", "请大家周五前提交"));
  await expect(again.locator("#list")).toHaveValue(/周五/);
  await again.locator("#former").click();
  await expect(again.locator("#rows tr")).toHaveText([/张三/, /李四/, /孙七/]);

  await again.locator("#another").click();
  await again.locator("#format").selectOption("textbook");
  await again.locator("#file").setInputFiles(save("next.csv", "2026001,郑十"));
  await expect(again.locator("#list")).toHaveValue(/郑十/);
  await again.locator("#earlier button", { hasText: /李四\.pdf$/ }).click();
  await expect(again.locator("#rows tr")).toHaveText([/张三/, /李四/, /孙七/]);
  await expect(again.locator("#format")).toHaveValue("pta");
  await again.locator("#former").click();
  await expect(again.locator("#list")).toHaveValue(/郑十/);
});

test("a latecomer joins the open class, whose marks stand", async ({ page, server }) => {
  const add = async (...files) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#add")]);
    await chooser.setFiles(files);
  };
  const [rows, status] = [page.locator("#rows tr"), page.locator("#status")];
  const early = save("2023002 Bo.py", program("loop.py").source);
  await page.goto(`${server.origin}/mark.html`);
  await page.locator("#size").selectOption("2");
  await page.locator("#file").setInputFiles([early, save("list.csv", "2023001,Al\n2023002,Bo")]);
  await expect(status).toHaveText("Finished. Hand-ins: 1.", { timeout: 150_000 });
  await expect(rows).toHaveText([/Al.*No hand-in found/, /Bo.*Accepted/]);

  await page.reload();
  await expect(rows).toHaveCount(2);
  await add(early, save("2023001 Al.rar", ""));
  for (const _ of ["added", "reloaded"]) {
    await expect(status).toHaveText("Finished. Hand-ins: 2.");
    await expect(rows).toHaveText([/Al.*No verdict/, /Bo.*Accepted/]);
    // A program would have run in one.
    await expect(page.locator("iframe")).toHaveCount(0);
    await page.reload();
  }

  await add(save("2023001 Al.py", program("class.py").source));
  await expect(rows).toHaveText([/Al.*Accepted/, /Bo.*Accepted/], { timeout: 150_000 });
  await page.locator("#another").click();
  await expect(page.locator("#earlier button")).toHaveText([/Bo.py, .*Al.rar, .*Al.py/]);
});

test("two files of one name are two hand-ins, unless the name is a student's", async ({
  page,
  server,
}) => {
  await page.goto(`${server.origin}/mark.html`);
  const pair = (text) => ["main.pdf", "2023001 Al.pdf"].map((name) => save(name, text));
  await page.locator("#file").setInputFiles(pair("first"));
  await expect(page.locator("#status")).toHaveText("Finished. Hand-ins: 2.");
  await dropOnClass(page, pair("second"), "Latecomers");
  await expect(page.locator("#rows tr")).toHaveText([/^Al/, /^main \(2\)\.pdf/, /^main\.pdf/]);
});

test("a drop that comes during the question about another is asked about next", async ({
  page,
  server,
}) => {
  const rar = (name) => save(`${name}.rar`, name);
  await page.goto(`${server.origin}/mark.html`);
  await page.locator("#file").setInputFiles([rar("2023001 Al"), rar("2023002 Bo")]);
  await expect(page.locator("#status")).toContainText("Finished");
  await page.locator("#file").setInputFiles(rar("2023003 Cy"));
  await expect(page.locator("#dropped")).toHaveText("2023003 Cy.rar");
  await page.locator("#file").setInputFiles(rar("2023004 Di"));
  const join = page.locator("#joining").getByRole("button", { name: "Latecomers" });
  // Its second half must not answer the next question unseen.
  await join.dblclick({ delay: 100 });
  await expect(page.locator("#dropped")).toHaveText("2023004 Di.rar");
  await join.click();
  await expect(page.locator("#rows tr")).toHaveText([/Al/, /Bo/, /Cy/, /Di/]);

  // The second half of that click, on what the dialog was covering.
  const { x, y } = await page.locator("#forget").boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.locator("#forgetting")).toBeHidden();
  await page.mouse.click(x + 5, y + 5);
  await expect(page.locator("#forgetting")).toBeVisible();
});

test("a student's note is no class list, and files of one name can be told apart", async ({
  page,
  server,
}) => {
  const list = "2023001 Al\n2023002 Bo";
  await page.goto(`${server.origin}/mark.html`);
  await page.locator("#file").setInputFiles(save("20230901.txt", list));
  await page
    .locator("#file")
    .setInputFiles(["pdf", "rar"].map((kind) => save(`2023001 Al.${kind}`, kind)));
  await expect(page.locator("#rows tr")).toHaveText([/Al/, /Bo.*No hand-in found/]);
  for (const note of ["Sorry, I was ill.", "I will send it tomorrow."]) {
    const file = { name: "2023002 Bo.txt", mimeType: "text/plain", buffer: Buffer.from(note) };
    const before = page.url();
    await dropOnClass(page, file, "Latecomers");
    await expect(page).not.toHaveURL(before);
  }
  await expect(page.locator("#rows tr")).toHaveText([/Al/, /Bo.*No verdict/]);
  await expect(page.locator("#list")).toHaveValue(list);
  await page.locator("#forget").click();
  await expect(page.locator("#unwanted option")).toHaveText([
    /All/,
    "2023002 Bo.txt (2)",
    "2023002 Bo.txt",
    "2023001 Al.rar",
    "2023001 Al.pdf",
  ]);
});

test("a latecomer leaves a zip's students as they were, after a reload too", async ({
  page,
  server,
}) => {
  const [zip, ...work] = ["algo.zip", "ada.rar", "bob.rar"].map((name) => save(name, name));
  execFileSync("python3", ["-m", "zipfile", "-c", zip, ...work]);
  await page.goto(`${server.origin}/mark.html`);
  await page.locator("#file").setInputFiles(zip);
  await expect(page.locator("#status")).toHaveText("Finished. Hand-ins: 2.");
  await dropOnClass(page, save("cy.rar", "late"), "Latecomers");
  await expect(page.locator("#status")).toHaveText("Finished. Hand-ins: 3.");
  await page.reload();
  await expect(page.locator("#rows th")).toHaveText([/ada/, /bob/, /cy/]);
});

test("latecomers from two tabs join one class", async ({ context, page, server }) => {
  const rar = (name) => save(`${name}.rar`, name);
  await page.goto(`${server.origin}/mark.html`);
  await page.locator("#file").setInputFiles([rar("2023001 Al"), rar("2023002 Bo")]);
  await expect(page.locator("#status")).toContainText("Finished");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator("#rows tr")).toHaveCount(2);
  await other.locator("#more-files").setInputFiles(rar("2023003 Cy"));
  await expect(other.locator("#status")).toHaveText("Finished. Hand-ins: 3.");
  await page.locator("#more-files").setInputFiles(rar("2023004 Di"));
  await expect(page.locator("#status")).toHaveText("Finished. Hand-ins: 4.");
  await other.reload();
  await expect(other.locator("#rows tr")).toHaveText([/Al/, /Bo/, /Cy/, /Di/]);
  await other.locator("#another").click();
  await expect(other.locator("#earlier button")).toHaveText([/\d:\d\d.* · 2023001 Al/]);
});

test("a row that is not accepted tells of a file that could not be opened", async ({
  page,
  server,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`${server.origin}/mark.html`);
  await page
    .locator("#file")
    .setInputFiles(["2023001 Al.py", "2023001 Al.rar"].map((it) => save(it, "(")));
  await expect(page.locator("#rows mark")).toBeVisible({ timeout: 150_000 });
  await expect(page.locator("#rows tr")).toContainText("It also has 2023001 Al.rar");
});

test("a download is named for the class's first file", async ({ page, server }) => {
  await page.goto(`${server.origin}/mark.html`);
  await page.locator("#file").setInputFiles(["Lee, Ann.rar", "Ray.pdf"].map((it) => save(it, it)));
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#csv")]);
  expect(download.suggestedFilename()).toBe("Lee, Ann-marks.csv");
});

test("a class that is dropped while a slow store is still opening stays", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
    let delay = 2000;
    Object.defineProperty(IDBRequest.prototype, "onsuccess", {
      set(listener) {
        const isRead = !(this instanceof IDBOpenDBRequest);
        const wait = isRead ? delay : 0;
        if (isRead) delay = 0;
        set.call(this, () => setTimeout(listener, wait));
      },
    });
  });
  await page.goto(`${server.origin}/mark.html`);
  await page.locator("#file").setInputFiles(["Al.rar", "Bo.pdf"].map((it) => save(it, it)));
  await page.waitForTimeout(3000);
  await expect(page.locator("#rows tr")).toHaveCount(2);
  await expect(page.locator("#status")).toBeVisible();
});

test("a link's variant is what counts, and choices made before the class outlive a reload", async ({
  page,
  server,
}) => {
  await page.goto(`${server.origin}/mark.html#format=pta&order=tl,tr,bl,br`);
  await expect(page.locator("#variant")).toHaveText("order=tl,tr,bl,br");
  await page.locator("#size").selectOption("2");
  await page.locator("summary").click();
  await page.locator("#list").fill("2023001 Ada\n2023005 Eve");
  await page.reload();
  await expect(page.locator("#list")).toHaveValue(/Eve/);
  const source = program("textbook.c")
    .source.replace(/printf\("Side.*/, "")
    .replace("&size, &dr, &dc);", "&dr, &dc, &size), dr--, dc--;")
    .replace("%6d", "%4d");
  await page.locator("#file").setInputFiles(save("2023001 Ada.c", source));
  const [row, slowly] = [page.locator("#rows tr").first(), { timeout: 150_000 }];
  await expect(row).toContainText("Accepted", slowly);
  await page.locator("#no-variant").click();
  await expect(row).toContainText("another order", slowly);

  const other = await page.context().newPage();
  await other.goto(`${server.origin}/mark.html#format=pta&order=up`);
  await expect(other.locator("#variant-problem")).toContainText("up");
});
