import { readFileSync } from "node:fs";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { type Part, PART_NAMES } from "../build/parts.ts";
import { stockLabels } from "../../core/files/stock.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import { HOW_TO_WRITE_PAPER, parseBookletPaper, parseInches, THEMES } from "../../core/project/paper.ts";
import { STOCK, stockPath } from "../stock.ts";
import { print, printAside, printJson } from "./report.ts";

// Each command loads its code only when it runs, so that `check` and `roll` start quickly.

function parsedBy<Value>(parse: (typed: string) => Value | undefined, howToWrite: string): (typed: string) => Value {
  return (typed) => {
    const value = parse(typed);
    if (value === undefined) throw new InvalidArgumentError(howToWrite);
    return value;
  };
}

function wholeNumber(least: number, most: number): (typed: string) => number {
  const parse = (typed: string): number | undefined =>
    /^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most ? Number(typed) : undefined;
  return parsedBy(parse, `It takes a whole number from ${least} to ${most}.`);
}

function spineInches(typed: string): number | undefined {
  const inches = typed.trim() === "0" ? 0 : parseInches(typed);
  return inches !== undefined && inches <= 3 ? inches : undefined;
}

function someParts(typed: string, earlier: Part[] = []): Part[] {
  const names = typed.split(",").map((name) => name.trim());
  if (names.every((name) => PART_NAMES.includes(name as Part)))
    return PART_NAMES.filter((part) => [...earlier, ...names].includes(part));
  throw new InvalidArgumentError(`The parts are ${PART_NAMES.join(", ")}.`);
}

const program = new Command("tallybook")
  .description("Printable encounter booklets, GM screens and a web site with live rolling, from tallies of monsters.")
  .version((JSON.parse(readFileSync(stockPath("package.json"), "utf8")) as { version: string }).version)
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride();

function command(name: string, description: string, takesId: boolean = false): Command {
  const made = program.command(name).description(description);
  if (takesId)
    made
      .argument("<id>", "a table or procedure")
      .option("--set <name=value>", "an input; may be repeated", (one, all: string[] = []) => [...all, one]);
  return made
    .argument("[path]", "a project, a folder of tables or one file", ".")
    .option("--json", "print one JSON object");
}

command("check", "report every problem")
  .option("--strict", "fail on warnings too")
  .action(async (path, options) => (await import("./check.ts")).check(path, options));

command("roll", "roll, and show each step", true)
  .option("--dice <faces>", "the faces of physical dice, in order: 72,52,2")
  .option("--seed <seed>", "repeat a run")
  .option("--times <number>", "roll several times, drawing pools down", wholeNumber(1, 1_000_000), 1)
  .option("--state <file>", "keep the log, pools and decks in the file that the site saves and loads")
  .action(async (id, path, options) => (await import("./roll.ts")).roll(id, path, options));

command("odds", "show the exact odds of each entry or outcome", true)
  .option("--deep", "follow every link to the final entries")
  .addOption(new Option("--difficulty", "the chance of each difficulty for the characters").conflicts("deep"))
  .action(async (id, path, options) => (await import("./odds.ts")).odds(id, path, options));

program
  .command("stock")
  .description("roll secret lairs for a map's free hexes, as places to paste in")
  .argument("<id>", "a map")
  .argument("[path]", "a project, a folder of tables or one file", ".")
  .requiredOption("--lairs <number>", "how many", wholeNumber(1, 9801))
  .option("--seed <seed>", "repeat a run")
  .option("--json", "print one JSON object")
  .action(async (id, path, options) => (await import("./stock.ts")).stock(id, path, options));

command("export", "write the tables in another form")
  .addOption(
    new Option("--format <format>", "json goes to standard output")
      .choices(["json", "yaml", "csv", "markdown", "foundry"])
      .makeOptionMandatory(),
  )
  .option("--out <folder>", "where to write (default: export-FORMAT in the project)")
  .option("--draft", "go on in spite of errors")
  .action(async (path, options) => (await import("./export.ts")).exportTables(path, options));

command("build", "make the site and the PDFs")
  .option("--out <folder>", "where to write (default: dist in the project)")
  .option(
    "--gm-out <folder>",
    "where to write the GM's edition, if there are secrets (default: dist-gm in the project)",
  )
  .option("--only <parts>", `some of ${PART_NAMES.join(",")}; the rest stay as they were`, someParts)
  .option(
    "--paper <paper>",
    "in place of the project's: a name, or a size such as 6x9in",
    parsedBy(parseBookletPaper, HOW_TO_WRITE_PAPER),
  )
  .addOption(new Option("--theme <theme>", "in place of the project's").choices(THEMES))
  .option("--bleed", "make booklet.pdf and cover.pdf for a print shop")
  .addOption(
    new Option("--spine <width>", "the width of cover.pdf's spine, such as 3mm")
      .argParser(parsedBy(spineInches, "Write a width of up to 3 inches with its unit, such as 3mm or 0.125in."))
      .implies({ bleed: true }),
  )
  .option("--draft", "go on in spite of errors, and mark each on its page")
  .option("--trust-layouts", "use the project's own .njk layouts, which can run any code")
  .action(async (path, options) => (await import("./build.ts")).buildProject(path, options));

command("serve", "preview the site and the printed pages, live, on this computer")
  .option("--port <number>", "the port on 127.0.0.1 (default: the first free one from 8080)", wholeNumber(0, 65_535))
  .option("--trust-layouts", "use the project's own .njk layouts, which can run any code")
  .action(async (path, options) => (await import("./serve.ts")).serve(path, options));

program
  .command("init")
  .description("start a small working project; never overwrites")
  .argument("[folder]", "where to start it", ".")
  .option("--sample", "copy the whole sample book instead")
  .action(async (folder, options) => (await import("./init.ts")).init(folder, options));

program
  .command("workbench")
  .description("write the workbench: a web page in which to make a booklet")
  .option("--out <folder>", "where to write (default: workbench)")
  .action(async (options) => (await import("./workbench.ts")).writeWorkbench(options));

program
  .command("words")
  .description("list the printed labels that a project's words can replace")
  .action(() => print(stockLabels(STOCK).join("\n")));

program
  .command("browser")
  .description("download a browser for printing PDFs")
  .action(async () => print(await (await import("../print/download.ts")).downloadBrowser()));

const DISK_FAULTS: Record<string, string> = {
  ENOSPC: "The disk is full. Free some space and try again.",
  EDQUOT: "The disk is full. Free some space and try again.",
  EBUSY: "Another program has the file open. Close it there and try again.",
};

function explain(fault: unknown): Refusal {
  if (fault instanceof Refusal) return fault;
  const { code = "", syscall, message, stack } = fault as NodeJS.ErrnoException;
  if (syscall)
    return new Refusal(
      message,
      DISK_FAULTS[code] ?? "Check that you may use that path, and that no other program has it open.",
      1,
    );
  return new Refusal(
    `Tallybook failed: ${process.env.TALLYBOOK_DEBUG ? stack : message}`,
    "This is our mistake. Please report it, with what TALLYBOOK_DEBUG=1 shows.",
    1,
  );
}

// A reader such as `head` may stop listening early.
process.stdout.on("error", () => process.exit());

try {
  await program.parseAsync();
} catch (fault) {
  if (fault instanceof CommanderError) process.exitCode = fault.exitCode && 2;
  else {
    const { message, fix, status } = explain(fault);
    printAside(`${message}\n${fix.replace(/^/gm, "  ")}`);
    if (process.argv.includes("--json")) printJson({ error: `${message} ${fix}` });
    process.exitCode = status;
  }
}
