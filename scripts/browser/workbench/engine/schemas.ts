import { jsonSchemaOf } from "../../../core/compile/json-schema.ts";
import { COMPILERS } from "../../../core/procedures/compilers.ts";
import { memberSchema } from "../../../core/procedures/group/schema.ts";
import { settingsSchema } from "../../../core/project/settings.ts";
import { entrySchema } from "../../../core/tables/schema.ts";
import type { FormSchemas } from "../forms/schema.ts";

export function allSchemas(): FormSchemas {
  return {
    kinds: Object.fromEntries(Object.entries(COMPILERS).map(([kind, { schema }]) => [kind, jsonSchemaOf(schema)])),
    settings: jsonSchemaOf(settingsSchema),
    entry: jsonSchemaOf(entrySchema),
    member: jsonSchemaOf(memberSchema),
  };
}
