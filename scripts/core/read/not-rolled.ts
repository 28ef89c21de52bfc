import { type Place, type Problem, warning } from "../problems/problem.ts";

/** The warning for what may be a table but stays prose. `subject` opens its sentence, and `fix` ends "To roll it, …". */
export function notRolled(place: Place, subject: string, fix: string): Problem {
  return warning(place, "not-rolled", `${subject} is printed as written and not rolled.`, `To roll it, ${fix}.`);
}
