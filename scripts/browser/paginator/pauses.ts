/** Short enough that typing, in this page or the one around it, is not held up. */
const SLICE_MS = 12;

let sliceEnd = 0;

/** Lets the browser paint and take input, if the present slice of work has run out. A timer would be slowed in a frame. */
export async function breathe(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
  port1.close();
  startSlice();
}

export function startSlice(length: number = SLICE_MS): void {
  sliceEnd = performance.now() + length;
}
