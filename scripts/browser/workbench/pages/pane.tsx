import { computed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { amount } from "../../../core/problems/phrases.ts";
import type { DocumentName } from "../../../core/render/document-list.ts";
import { outline } from "../book/outline.ts";
import { selection } from "../book/selection.ts";
import { LiveSite } from "./site.tsx";
import { chosenEdition, chosenTab, edition, showPagesIn, tab, viewer } from "./viewers.ts";

const SHORT_TITLES: Record<string, string> = { folded: "Folded", screen: "Screen", chart: "Chart", cards: "Cards" };
const FOR_PLAYERS = "-players";

const documents = computed(() => outline.value?.documents);
const hasSecrets = computed(() => Boolean(outline.value?.secrets));
const isOnScreen = computed(() => selection.value.view === "screen");

function PageCount(): JSX.Element {
  const sheets = tab.value === "site" ? undefined : viewer.value?.report.value?.sheets;
  return (
    <span class="page-count">{sheets !== undefined && amount(sheets, tab.value === "folded" ? "side" : "page")}</span>
  );
}

function Fault(): JSX.Element | null {
  const fault = tab.value !== "site" && viewer.value?.fault.value;
  return fault ? (
    <p class="pages-fault" role="alert">
      {fault}
    </p>
  ) : null;
}

export function PagesPane(): JSX.Element {
  const [isLarge, setLarge] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => showPagesIn(holder.current!), []);
  // The screen is shown while its panels are edited.
  useSignalEffect(() => {
    if (!isOnScreen.value) return;
    const before = chosenTab.peek();
    chosenTab.value = "screen";
    return () => void (chosenTab.peek() === "screen" && (chosenTab.value = before));
  });
  const tabs = [
    ...(documents.value ?? [{ name: "booklet", title: "Booklet" } as const]),
    { name: "site", title: "Web site" } as const,
  ];
  // A document's copy for the players shares its tab.
  const own = tab.value.replace(FOR_PLAYERS, "") as DocumentName;
  const copy = tabs.find(({ name }) => name === own + FOR_PLAYERS);
  return (
    <section class="pages" aria-label="Pages" data-tab={tab.value}>
      <div class="tabs">
        {tabs
          .filter(({ name }) => !name.endsWith(FOR_PLAYERS))
          .map(({ name, title }) => (
            <button aria-pressed={own === name} onClick={() => (chosenTab.value = name)}>
              {SHORT_TITLES[name] ?? title}
            </button>
          ))}
      </div>
      <Fault />
      <div class="stage">
        <p class="waiting">Setting the pages…</p>
        <div ref={holder} class="viewers" />
        {tab.value === "site" && <LiveSite />}
      </div>
      <div class="tabs">
        <button class="enlarge" aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>
          Larger
        </button>
        {copy && (
          <button
            aria-pressed={tab.value === copy.name}
            onClick={() => (chosenTab.value = tab.value === own ? copy.name : own)}
          >
            {copy.title}
          </button>
        )}
        <PageCount />
        {hasSecrets.value && (
          <select
            aria-label="Edition"
            value={edition.value}
            onChange={({ currentTarget }) => (chosenEdition.value = currentTarget.value as "gm")}
          >
            <option value="gm">GM's edition</option>
            <option value="public">Players' edition</option>
          </select>
        )}
      </div>
    </section>
  );
}
