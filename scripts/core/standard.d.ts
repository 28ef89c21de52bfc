// What Node and every browser have beyond the language itself. Core may use nothing else of either.

declare class TextEncoder {
  encode(text: string): Uint8Array<ArrayBuffer>;
}

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes: Uint8Array): string;
}

declare function structuredClone<Value>(value: Value): Value;

declare const crypto: { getRandomValues<Values extends Uint32Array>(values: Values): Values };
