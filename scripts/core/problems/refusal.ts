/**
 * A request that can't be carried out, for a reason that has no place in a file: an unknown input, an impossible face,
 * no browser. `status` is the command's exit status: 1 when the project is at fault, 2 when the request is.
 */
export class Refusal extends Error {
  readonly fix: string;
  readonly status: 1 | 2;

  constructor(fact: string, fix: string, status: 1 | 2 = 2) {
    super(fact);
    this.fix = fix;
    this.status = status;
  }
}

/** The result of some work; nothing, if it is refused. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (fault) {
    if (fault instanceof Refusal) return undefined;
    throw fault;
  }
}
