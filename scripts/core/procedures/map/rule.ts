import { Refusal } from "../../problems/refusal.ts";
import { linksIn } from "../../text/pieces.ts";
import { label } from "../../words/say.ts";
import { type Input, passedOn } from "../inputs.ts";
import { byJourney, type Rule } from "../rule.ts";
import { readHex, readHexes } from "./hex.ts";
import { hexJourney, routeJourney } from "./journey.ts";
import { checksOn } from "./leg.ts";
import { allSupplies, type PlayedMap } from "./map.ts";

/** What the party chooses. The rest, the land decides. */
const ON_THE_FORM = ["column", "pace", "rests", "stance", "fire"];

export const map: Rule<PlayedMap> = byJourney({
  inputs(map, say, others): Input[] {
    const handedOn = passedOn(checksOn(map).flatMap((check) => others.inputsOf(check)));
    return [
      { name: "hex", label: say("Hex"), control: "text", takes: label("a hex, such as 0302"), read: readHex },
      {
        name: "route",
        label: say("Route"),
        control: "text",
        takes: label("hexes, such as 0101,0201,0302"),
        read: (typed) => readHexes(typed)?.join(),
      },
      ...handedOn.map((input) => ({
        ...input,
        label: input.name === "pace" ? say("Pace") : input.name === "rests" ? say("Rests a day") : input.label,
        isUnlisted: !ON_THE_FORM.includes(input.name),
      })),
    ];
  },

  journey(map, { hex, route, ...asked }, others) {
    if (hex && route) throw new Refusal("A roll is for a hex or for a route, not both.", "Leave one of them out.");
    if (route) return routeJourney(map, route.split(","), asked, others);
    if (hex) return hexJourney(map, hex, asked, others);
    throw new Refusal(
      label("This needs a hex or a route."),
      label("Choose a hex such as 0302, or a route such as 0101,0201,0302."),
    );
  },

  links: (map) => [
    ...checksOn(map),
    ...linksIn([map.with, allSupplies(map).map((each) => ["note" in each && each.note, "lair" in each && each.lair])]),
  ],
});
