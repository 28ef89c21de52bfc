// The list of all that is in the book.
import { computed } from "@preact/signals";
import { basename } from "pathe";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { showTally } from "../../../core/problems/show.ts";
import { slug } from "../../../core/text/slug.ts";
import { files } from "../book/files.ts";
import { errors, items, problems, settingsFile } from "../book/outline.ts";
import { PROBLEMS, select, type Selection, selection } from "../book/selection.ts";
import { addChapter, addDefinition, STARTERS } from "../book/starters.ts";
import type { OutlineItem } from "../engine/outline.ts";
import { Icon, IconButton } from "./icon.tsx";
import { Menu } from "./menu.tsx";
import { askForPasted } from "./open-files.tsx";

const SECTIONS: Record<string, string> = {
  chapter: "Chapters",
  table: "Tables",
  group: "Groups",
  "": "Checks",
  map: "Maps",
  bestiary: "Creatures",
};
const CHECKS = Object.keys(STARTERS).filter((kind) => !(kind in SECTIONS));
const SEARCHED_FROM = 20;

// These are text, so that the list is drawn again only when they really change.
const paths = computed(() => [...files.value.keys()].sort().join("\n"));
const faultyLines = computed(() => JSON.stringify(errors.value.map(({ file, line }) => [file, line])));
const current = computed(() => keyOf(selection.value));

function keyOf({ file, index, view }: Selection): string {
  return `${file} ${index} ${view === "screen"}`;
}

function Entry({ to, title, marks = [] }: { to: Selection; title: string; marks?: (string | false)[] }): JSX.Element {
  return (
    <li>
      <button aria-current={keyOf(to) === current.value} onClick={() => select(to)}>
        <span>{title}</span>
        {marks.map((mark) => mark && <small class={mark}> {mark}</small>)}
      </button>
    </li>
  );
}

function Adding({ section }: { section: string }): JSX.Element {
  if (section === "chapter") return <IconButton name="plus" label="New chapter" onClick={addChapter} />;
  if (section)
    return (
      <IconButton
        name="plus"
        label={`New ${STARTERS[section]!.title.toLowerCase()}`}
        onClick={() => addDefinition(section)}
      />
    );
  return (
    <Menu
      label="New check"
      class="square quiet"
      groups={[CHECKS.map((kind) => [STARTERS[kind]!.title, () => addDefinition(kind)])]}
    >
      <Icon name="plus" />
    </Menu>
  );
}

function ProblemCount(): JSX.Element | null {
  const all = problems.value;
  return all.length ? <Entry to={PROBLEMS} title={showTally(all)} /> : null;
}

function faultyItems(all: readonly OutlineItem[]): Set<OutlineItem | undefined> {
  const byFile = new Map<string, OutlineItem[]>();
  for (const item of all) (byFile.get(item.file) ?? byFile.set(item.file, []).get(item.file)!)[item.index] = item;
  const lines = JSON.parse(faultyLines.value) as [string, number][];
  return new Set(lines.map(([file, line]) => byFile.get(file)?.findLast((item) => item.line <= line)));
}

export function Contents(): JSX.Element {
  const [query, setQuery] = useState("");
  const [all, nav] = [items.value, useRef<HTMLElement>(null)];
  const [faulty, listed] = [faultyItems(all), new Set([...all.map(({ file }) => file), settingsFile.value, ""])];
  const matches = (title: string): boolean => !query || slug(title).includes(slug(query));
  const others = paths.value.split("\n").filter((path) => !listed.has(path) && matches(path));
  useEffect(
    () => void nav.current!.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [current.value, all.length],
  );
  return (
    <nav ref={nav} class="contents" aria-label="Contents">
      {all.length >= SEARCHED_FROM && (
        <input
          type="search"
          aria-label="Find in the contents"
          placeholder="Find"
          data-unentered
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      )}
      <section>
        <h2>Book</h2>
        <ul>
          <Entry to={{ file: settingsFile.value, index: 0 }} title="Cover and paper" />
          <Entry to={{ file: settingsFile.value, index: 0, view: "screen" }} title="GM screen" />
          <ProblemCount />
        </ul>
      </section>
      {Object.entries(SECTIONS).map(([section, heading]) => (
        <section>
          <h2>{heading}</h2>
          <Adding section={section} />
          <ul>
            {all
              .filter(({ kind, title }) => (kind in SECTIONS ? kind : "") === section && matches(title))
              .map((item) => (
                <Entry
                  key={`${item.file} ${item.index}`}
                  to={{ file: item.file, index: item.index }}
                  title={item.title}
                  marks={[item.isSecret && "secret", faulty.has(item) && "draft"]}
                />
              ))}
          </ul>
          {section === "table" && (
            <button class="link" onClick={askForPasted}>
              Paste a table
            </button>
          )}
        </section>
      ))}
      {others.length > 0 && all.length + problems.peek().length > 0 && (
        <section>
          <h2>Other files</h2>
          <ul>
            {others.map((file) => (
              <Entry
                key={file}
                to={{ file, index: 0 }}
                title={basename(file)}
                marks={[/^\.?originals\//.test(file) && "original"]}
              />
            ))}
          </ul>
        </section>
      )}
    </nav>
  );
}
