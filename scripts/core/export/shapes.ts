/** A table in `export --format json`. Without columns of its own it has the one column "default". */
export interface ExportedTable {
  id: string;
  /** Such as "27B"; empty for a row of a chart. */
  number: string;
  title: string;
  level?: string;
  secret?: true;
  deck?: true;
  separate?: true;
  /** The ids of what is rolled with each encounter. */
  with?: string[];
  /** That of its first column. */
  die: string;
  /** Each column's, where they differ. */
  dice?: Record<string, string>;
  columns: string[];
  entries: ExportedEntry[];
  file: string;
  line: number;
}

export interface ExportedEntry {
  /** As the author typed it, except that an imported link names its table's id, or is just its words. */
  name: string;
  ranges: Record<string, [low: number, high: number][]>;
  /** Reduced fractions, such as "3/10". */
  chance: Record<string, string>;
  number?: string;
  cr?: string;
  source?: string;
  role?: string;
  special?: true;
  again?: number;
  distinct?: true;
  extra?: Record<string, string>;
}
