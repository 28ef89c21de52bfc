// The list of all that is in the book.
import { computed, useSignalEffect } from "@preact/signals";
import { basename } from "pathe";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { amount } from "../../../core/problems/phrases.ts";
import type { Problem } from "../../../core/problems/problem.ts";
import { isAmbiguity } from "../../../core/read/ambiguity.ts";
import { slug } from "../../../core/text/slug.ts";
import { files } from "../book/files.ts";
import { errors, itemAt, items, problems, selectedItem, settingsFile } from "../book/outline.ts";
import { PROBLEMS, select, type Selection, selection } from "../book/selection.ts";
import { addChapter, addDefinition, STARTERS } from "../book/starters.ts";
import type { OutlineItem } from "../engine/outline.ts";
import { Icon, IconButton } from "./icon.tsx";
import { Menu } from "./menu.tsx";
import { askForPasted } from "./open-files.tsx";

interface ContentsPart {
  heading: string;
  adding?: JSX.Element;
  entries: JSX.Element[];
  after?: ComponentChildren;
}

const SECTIONS: Record<string, string> = {
  chapter: "Chapters",
  table: "Tables",
  group: "Groups",
  "": "Checks",
  map: "Maps",
  bestiary: "Creatures",
};
const CHECKS = Object.keys(STARTERS).filter((kind) => !(kind in SECTIONS));
/** A book of this many things has a search, and one of its long lists open at a time. */
const LARGE_BOOK = 24;
const LONG_LIST = 4;

// These are text, so that the list is drawn again only when they really change.
const paths = computed(() => [...files.value.keys()].sort().join("\n"));
const marked = computed(() => {
  const markOf = (mark: string) => (problem: Problem) => [itemAt(problem)?.id, mark];
  return JSON.stringify([
    ...problems.value.filter(isAmbiguity).map(markOf("unsure")),
    ...errors.value.map(markOf("draft")),
  ]);
});
const current = computed(() => keyOf(selection.value));

const sectionOf = ({ kind }: OutlineItem): string => (kind in SECTIONS ? kind : "");
/** The heading of the list that the selection is in, if that is a long one. */
const currentSection = computed(() => {
  const section = selectedItem.value && sectionOf(selectedItem.value);
  return items.value.filter((item) => sectionOf(item) === section).length >= LONG_LIST && SECTIONS[section!];
});

function keyOf({ file, index, view }: Selection): string {
  return `${file} ${index} ${view === "screen"}`;
}

function Entry({
  to,
  title,
  marks = [],
}: {
  to: Selection;
  title: string;
  marks?: (string | false | undefined)[];
}): JSX.Element {
  return (
    <li>
      <button aria-current={keyOf(to) === current.value} title={title} onClick={() => select(to)}>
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
      groups={[CHECKS.map((kind) => [STARTERS[kind]!.title, () => addDefinition(kind), STARTERS[kind]!.about])]}
    >
      <Icon name="plus" />
    </Menu>
  );
}

function ProblemCount(): JSX.Element | null {
  // A table that has only just been started is no problem yet.
  const { length } = problems.value.filter(({ code, file }) => code !== "no-entries" || file !== selection.value.file);
  return length ? <Entry to={PROBLEMS} title={amount(length, "problem")} /> : null;
}

export function Contents(): JSX.Element {
  const [query, setQuery] = useState("");
  const [unfolded, unfold] = useState(SECTIONS.table);
  const [all, nav] = [items.value, useRef<HTMLElement>(null)];
  const [marks, listed] = [
    new Map<string, string>(JSON.parse(marked.value)),
    new Set([...all.map(({ file }) => file), settingsFile.value, ""]),
  ];
  const matches = (title: string): boolean => !query || slug(title).includes(slug(query));
  const others = paths.value.split("\n").filter((path) => !listed.has(path) && matches(path));
  useSignalEffect(() => void (currentSection.value && unfold(currentSection.value)));
  useEffect(
    () => void nav.current!.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [current.value, all.length, unfolded],
  );
  const entryOf = (item: OutlineItem): JSX.Element => (
    <Entry
      key={`${item.file} ${item.index}`}
      to={{ file: item.file, index: item.index }}
      title={item.title}
      marks={[item.isSecret && "secret", marks.get(item.id)]}
    />
  );
  const parts: ContentsPart[] = [
    {
      heading: "Book",
      entries: [
        <Entry to={{ file: settingsFile.value, index: 0 }} title="Cover and paper" />,
        <Entry to={{ file: settingsFile.value, index: 0, view: "screen" }} title="GM screen" />,
        <ProblemCount />,
      ],
    },
    ...Object.entries(SECTIONS).map(([section, heading]) => ({
      heading,
      adding: <Adding section={section} />,
      entries: all.filter((item) => sectionOf(item) === section && matches(item.title)).map(entryOf),
      after: section === "table" && (
        <button class="link" onClick={askForPasted}>
          Paste a table
        </button>
      ),
    })),
  ];
  if (others.length && all.length + problems.peek().length)
    parts.push({
      heading: "Other files",
      entries: others.map((file) => (
        <Entry
          key={file}
          to={{ file, index: 0 }}
          title={basename(file)}
          marks={[/^\.?originals\//.test(file) && "original"]}
        />
      )),
    });
  return (
    <nav ref={nav} class="contents" aria-label="Contents">
      {all.length >= LARGE_BOOK && (
        <input
          type="search"
          aria-label="Find in the contents"
          placeholder="Find"
          data-unentered
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      )}
      {parts.map(({ heading, adding, entries, after }) => {
        const folds = all.length >= LARGE_BOOK && !query && entries.length >= LONG_LIST;
        const isOpen = !folds || heading === unfolded;
        return (
          <Fragment key={heading}>
            <header>
              <h2>
                {folds ? (
                  <button aria-expanded={isOpen} onClick={() => unfold(isOpen ? "" : heading)}>
                    {heading} <small>{entries.length}</small> <Icon name={isOpen ? "up" : "down"} />
                  </button>
                ) : (
                  heading
                )}
              </h2>
              {adding}
            </header>
            {isOpen && <ul class={folds ? "long" : ""}>{entries}</ul>}
            {isOpen && after}
          </Fragment>
        );
      })}
    </nav>
  );
}
