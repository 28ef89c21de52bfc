import { error, type Place } from "../problems/problem.ts";

/** Its cause is the one problem that keeps a whole file from being read. */
export class Unreadable extends Error {}

export function refuse(place: Place, code: string, fact: string, fix: string): never {
  throw new Unreadable(fact, { cause: error(place, code, fact, fix) });
}

export function refusePast(place: Place, thing: string, limit: string): never {
  refuse(place, "limit", `This ${thing} is past the limit of ${limit}.`, "Split it into smaller files.");
}
