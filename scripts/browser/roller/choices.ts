import { keptForSite } from "../page/storage.ts";

/** What the GM has set: a form's fields, the time of day, the party, the pinned tables. Every tab shares them. */
export class Choices {
  private readonly kept = keptForSite("choices");
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  all(): Record<string, string> {
    try {
      return { ...(JSON.parse(this.kept.read() ?? "{}") as object) };
    } catch {
      return {};
    }
  }

  get(key: string): string | undefined {
    const value = this.all()[key];
    return typeof value === "string" ? value : undefined;
  }

  set(key: string, value: string): void {
    this.setAll({ [key]: value });
  }

  setAll(values: Record<string, string>): void {
    this.kept.write(JSON.stringify({ ...this.all(), ...values }));
    this.onChange();
  }
}
