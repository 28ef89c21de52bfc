/** A recursive function written as a generator: it yields a call, and is resumed with that call's result. */
export type Call<T> = Generator<Call<T>, T, T>;

/** Runs such a function on a stack of its own, so that no chain of links is too deep. */
export function run<T>(call: Call<T>): T {
  const stack = [call];
  let result: T | undefined;
  while (stack.length) {
    const { done, value } = stack.at(-1)!.next(result!);
    if (done) {
      stack.pop();
      result = value;
    } else stack.push(value);
  }
  return result!;
}
