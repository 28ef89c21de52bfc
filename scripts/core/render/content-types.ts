const TYPES: Record<string, string> = {
  txt: "text/plain; charset=utf-8",
  html: "text/html; charset=utf-8",
  css: "text/css; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  json: "application/json",
  jpg: "image/jpeg",
};

/** Whatever is not text is a font or a picture. */
export function contentTypeOf(path: string): string {
  const extension = path.slice(path.lastIndexOf(".") + 1);
  return TYPES[extension] ?? `${/^(woff2?|[ot]tf)$/.test(extension) ? "font" : "image"}/${extension}`;
}
