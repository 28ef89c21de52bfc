import type { Token } from "markdown-it";
import type { Place } from "../problems/problem.ts";
import { copyOf } from "./prose-tree.ts";
import type { Passage } from "./prose.ts";

/** A token that opens a secret, or is one, knows where that secret begins. */
type MaybeSecret = Token & { secret?: Place };

export function hide(token: MaybeSecret, place: Place): void {
  token.secret = place;
}

export function secretOf(token: MaybeSecret): Place | undefined {
  return token.secret;
}

/** Every token in a passage, at any depth. A footnote's are the children of its mark. */
export function tokensIn(tokens: readonly Token[], found: Token[] = []): Token[] {
  for (const token of tokens) {
    found.push(token);
    if (token.children) tokensIn(token.children, found);
  }
  return found;
}

/** Where each secret inside a passage begins. */
export function secretsInPassage({ tokens }: Passage): Place[] {
  const places = new Map<number, Place>();
  for (const place of tokensIn(tokens).map(secretOf)) if (place) places.set(place.line, place);
  return [...places.values()];
}

/** The tokens without their secrets, and without whatever held nothing else. The very same if they have none. */
function published(tokens: Token[]): Token[] {
  const kept: Token[] = [];
  let [depth, hasChanged, hasJustCut] = [0, false, false];
  for (const token of tokens) {
    if (depth || secretOf(token)) {
      depth += token.nesting;
      hasChanged = hasJustCut = true;
      continue;
    }
    const children = token.children && published(token.children);
    hasChanged ||= children !== token.children;
    const isEmptied =
      children !== token.children && !children!.some(({ type, content }) => type !== "text" || content.trim());
    // A row keeps its cells, even empty.
    if (hasJustCut && token.nesting < 0 && kept.at(-1)?.nesting === 1 && !/^t[dh]$/.test(token.tag)) kept.pop();
    else if (isEmptied) hasJustCut = true;
    else {
      kept.push(children === token.children ? token : copyOf(token, { children, content: "" }));
      hasJustCut = false;
    }
  }
  return hasChanged ? kept : tokens;
}

/** A passage as it may be published: the very same one if it has no secret, and nothing if it is all secret. */
export function publicPassage(passage: Passage): Passage | undefined {
  if (passage.secret) return undefined;
  const tokens = published(passage.tokens);
  if (tokens === passage.tokens) return passage;
  return tokens.length ? { ...passage, tokens } : undefined;
}
