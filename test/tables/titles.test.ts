import { expect, it } from "vitest";
import { play } from "../support/rolling.ts";

it.each([
  ["Road to [[The Lich's Lair]]", "road-to", "Road to The Lich's Lair"],
  ["Road to [[The Lich's Lair|the hills]]", "road-to-the-hills", "Road to the hills"],
  ["[[The Lich's Lair]]", "notes", "The Lich's Lair"],
])("keeps what the title %s links to out of its id", async (title, id, shown) => {
  const { project } = await play({
    notes: `title: "${title}"\nentries: [a]\n---\ntitle: Other\nentries: ["[[${shown}]]"]`,
  });
  expect(project.definitions.get(id).title).toBe(shown);
  expect(project.definitions.get("other").entries[0].text).toEqual([{ link: id }]);
});

it("leaves a %% comment %% out of every value", async () => {
  const { project } = await play({
    notes: `title: Fen %% the mayor %%\nnote: "%% the mayor %%"\nentries:
      - rats %% the mayor %% in a sack: 2
      - { name: "100%% sure <!-- ", source: "p. 3 %% the mayor %%", extra: { Mood: "calm %% the mayor %%" } }\n---\nentries: [a]`,
  });
  const fen = project.definitions.get("fen");
  expect(fen.entries.slice(0, 2).map(({ name }) => name)).toEqual(["rats in a sack", "100%% sure <!--"]);
  expect(JSON.stringify(fen)).not.toContain("mayor");
});
