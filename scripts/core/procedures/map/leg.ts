import type { Link } from "../../text/pieces.ts";
import { isSameName, nameKey } from "../../text/slug.ts";
import type { Input, Values } from "../inputs.ts";
import type { Leg, Others } from "../rule.ts";
import { allSupplies, type PlayedMap, type HexSupply } from "./map.ts";

/** The inputs that a name alone can choose. */
export const CHOSEN_BY_NAME = ["area", "terrain"];

export function inputCalled(inputs: readonly Input[], written: string): Input | undefined {
  return inputs.find(({ name, alias }) => [name, alias].includes(written.toLowerCase()));
}

/** The whole name must match, but for a plural: "Hill" is "Hills", and "Bridge" is not "Troll Bridge". */
function optionNamed({ options = [] }: Input, name: string): string | undefined {
  const singular = (text: string): string => nameKey(text).replace(/s$/, "");
  const values = options.map(({ value }) => value);
  return values.find((value) => isSameName(value, name)) ?? values.find((value) => singular(value) === singular(name));
}

export function checkOf(supplies: readonly HexSupply[]): Link | undefined {
  const check = supplies.findLast((each) => each.check)?.check;
  return check === "none" ? undefined : check;
}

export function checksOn(map: PlayedMap): Link[] {
  const links = allSupplies(map).flatMap((each) => checkOf([each]) ?? []);
  return [...new Map(links.map((link) => [link.link, link])).values()];
}

/** The check that these supplies ask for, with the inputs that it takes of them; what the GM `asked` for wins. */
export function legFrom(supplies: readonly HexSupply[], others: Pick<Others, "inputsOf">, asked: Values = {}): Leg {
  const check = checkOf(supplies);
  const inputs = check ? others.inputsOf(check) : [];
  const given: Values = {};
  for (const { name, set } of supplies) {
    for (const input of inputs)
      if (name && CHOSEN_BY_NAME.includes(input.name))
        given[input.name] = optionNamed(input, name) ?? given[input.name];
    for (const [written, value] of set) {
      const input = inputCalled(inputs, written);
      if (input) given[input.name] = value;
    }
  }
  for (const { name, read } of inputs) {
    const value = asked[name];
    // The map offers the columns of all its checks, and one check may have no such column.
    if (value && (name !== "column" || read(value))) given[name] = value;
  }
  return { check, given };
}
