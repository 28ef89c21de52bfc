import { loadSrd } from "../bestiary/srd.ts";
import type { SrdEdition, StatBlock, StatBlocks } from "../bestiary/stat-block.ts";
import { quoted } from "../problems/phrases.ts";
import { error, type Place, type Problem, warning } from "../problems/problem.ts";
import { didYouMean } from "../problems/suggest.ts";
import { isBestiary } from "../procedures/bestiary/rule.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import type { Draft } from "../read/reading.ts";
import { type Library, linkedIds, wordsOf } from "../roll/library.ts";
import { type Node, placeAt } from "../schema/node.ts";
import { countedIn, isCreature, saysNoCreature } from "../tables/counted.ts";
import { linksIn } from "../text/pieces.ts";
import { creaturesInColumns } from "./creature-columns.ts";
import { finderIn, withMatches } from "./creature-matches.ts";
import { asideIds } from "./creature-asides.ts";
import type { Compiled } from "./definitions.ts";

type Sourced = Compiled & { sources: ReadonlyMap<string, Draft> };

/**
 * Finds each encounter's creature, and gives all the creatures that there are, by key. A table's own columns win over
 * the project's bestiaries, those over other tables' columns, and all of them over the SRD.
 */
export async function matchCreatures(
  project: Sourced,
  edition: SrdEdition | undefined,
  problems: Problem[],
): Promise<StatBlocks> {
  const { definitions } = project;
  const srd = edition ? await loadSrd(edition) : [];
  const statBlocks = new Map(srd.map((block) => [block.key, block]));
  const all = [...definitions.values()];
  const listed = all
    .filter(isBestiary)
    .flatMap(({ creatures, secret }) => creatures.map((block) => keyed(block, statBlocks, secret)));
  const inColumns = new Map(
    all.flatMap((definition) => {
      const { table, blocks = [] } = creaturesInColumns(definition) ?? {};
      return table ? [[table.id, { table, rows: blocks.map((block) => block && keyed(block, statBlocks)) }]] : [];
    }),
  );
  const shared = [...inColumns.values()].flatMap(({ rows }) =>
    rows.flatMap((block) => (block && !block.secret ? block : [])),
  );
  const find = finderIn([listed, shared, srd]);
  for (const definition of all) {
    const { id } = definition;
    const { table = definition, rows } = inColumns.get(id) ?? {};
    definitions.set(id, statBlocks.size ? withMatches(table, find, rows) : table);
    for (const problem of unknownCreatures(definitions.get(id)!, project, statBlocks))
      report(id, problem, project, problems);
  }
  reportRolledBestiaries(project, problems);
  return statBlocks;
}

function report(id: string, problem: Problem, { faults, owners }: Compiled, problems: Problem[]): void {
  const owner = owners.get(id) ?? id;
  problems.push(problem);
  faults.set(owner, [...(faults.get(owner) ?? []), problem]);
}

const lastKeyed = new WeakMap<StatBlock, StatBlock>();

/** Adds a block to `all`, under a key that no other has. It is the same object each time that the key is the same. */
function keyed(block: StatBlock, all: Map<string, StatBlock>, secret: true | undefined = block.secret): StatBlock {
  const key = all.has(block.key) ? `${block.key}_${all.size}` : block.key;
  const last = lastKeyed.get(block) ?? block;
  const own = last.key === key && last.secret === secret ? last : { ...block, key, secret };
  lastKeyed.set(block, own);
  all.set(key, own);
  return own;
}

/** The map that starts at a place, anywhere inside a node. */
function mapAt(node: Node, place: Place): Node | undefined {
  if (node.kind === "text") return undefined;
  const children = node.kind === "list" ? node.items : node.pairs.map(([, value]) => value);
  for (const child of children) {
    const found = mapAt(child, place);
    if (found) return found;
  }
  return node.place === place ? node : undefined;
}

function unknownCreatures(definition: Definition, { sources, owners }: Sourced, all: StatBlocks): Problem[] {
  return encountersOf(definition).flatMap((encounter) => {
    const [counted] = countedIn(encounter);
    if (counted!.creature === undefined || counted!.match || saysNoCreature(counted!)) return [];
    const node = mapAt(sources.get(owners.get(definition.id) ?? definition.id)!.node, encounter.place);
    const names = [...all.values()].map(({ name }) => name);
    const fix = names.length
      ? didYouMean(counted!.creature, names, 'Add it to a bestiary, or write "creature: none".')
      : 'Add it to a file of "kind: bestiary", or choose an SRD with "bestiary" in the settings.';
    const place = node ? placeAt(node, "creature") : encounter.place;
    return error(place, "unknown-creature", `There is no creature ${quoted(counted!.creature)}.`, fix);
  });
}

function reportRolledBestiaries(project: Sourced, problems: Problem[]): void {
  const { definitions } = project;
  const all = [...definitions.values()];
  if (!all.some(isBestiary)) return;
  if (all.every(isBestiary)) {
    const fact = `${quoted(all[0]!.title)} is a list of creatures, and there is nothing to roll.`;
    const fix = 'Name its creatures in a table. To roll a sheet itself, give it a column of "Tallies".';
    problems.push(warning(all[0]!.place, "no-tables", fact, fix));
  }
  for (const user of all.filter(
    (each) => !isBestiary(each) && linkedIds(each).some((id) => isBestiary(definitions.get(id))),
  )) {
    for (const { link } of linksIn({ ...user, note: undefined }).filter(({ link }) =>
      isBestiary(definitions.get(link)),
    )) {
      const { place } = encountersOf(user).find((each) => linksIn(each).some((own) => own.link === link)) ?? user;
      const fact = `${quoted(definitions.get(link)!.title)} is a bestiary, which can't be rolled.`;
      const fix = "Write a creature's name in place of the link, or link to a table.";
      report(user.id, error(place, "not-rolled", fact, fix), project, problems);
    }
  }
}

/** The counted entries that no bestiary has a creature for. None, in a project with no bestiary. */
export function unmatchedIn(library: Library): { name: string; id: string; place: Place }[] {
  if (!library.statBlocks?.size) return [];
  const asides = asideIds(library);
  return [...library.definitions.values()]
    .filter(({ id }) => !asides.has(id))
    .flatMap((definition) =>
      encountersOf(definition).flatMap((encounter) =>
        countedIn(encounter)
          .filter((counted) => counted.count && isCreature(counted) && !counted.match && !saysNoCreature(counted))
          .map(({ subject, text }) => ({
            name: wordsOf(library, subject ?? text),
            id: definition.id,
            place: encounter.place,
          })),
      ),
    );
}

/** The names that an entry may use: the project's own creatures, then its SRD's, or those of another `edition`. */
export async function creatureNames(
  { statBlocks }: Pick<Library, "statBlocks">,
  edition?: SrdEdition,
): Promise<{ name: string; cr?: string }[]> {
  const all = [...(statBlocks?.values() ?? [])];
  const own = all.filter(({ srd }) => !srd);
  const named = new Map<string, { name: string; cr?: string }>();
  for (const { name, cr } of [...own, ...(edition ? await loadSrd(edition) : all)])
    if (!named.has(name.toLowerCase())) named.set(name.toLowerCase(), { name, cr });
  return [...named.values()];
}
