/** Past one of these, Tallybook stops quickly with an error that names it. */
export const LIMITS = {
  fileBytes: 5 * 1024 * 1024,
  unpackedBytes: 50 * 1024 * 1024,
  entries: 10_000,
  definitions: 5_000,
  columns: 50,
  gridColumns: 1_000,
  cells: 250_000,
  lines: 100_000,
  tags: 2_000_000,
  tagDepth: 200,
  dice: 100,
  faces: 1_000,
  results: 100_000,
  steps: 10_000,
  yamlValues: 400_000,
  aliasedValues: 100_000,
} as const;
