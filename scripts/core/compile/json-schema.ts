import * as z from "zod";
import { COMPILERS } from "../procedures/compilers.ts";
import { memberSchema } from "../procedures/group/schema.ts";
import { settingsSchema } from "../project/settings.ts";
import { entrySchema, tableSchema } from "../tables/schema.ts";

const DRAFT = "http://json-schema.org/draft-07/schema#";
const SCALAR = ["string", "number", "boolean", "null"];

/** We read every value as text, but an editor sees numbers and booleans among them. */
export function jsonSchemaOf(schema: z.ZodType): object {
  const { $schema, ...rest } = z.toJSONSchema(schema, {
    target: "draft-07",
    io: "input",
    unrepresentable: "any",
    override: ({ jsonSchema, zodSchema }) => {
      // Zod takes the examples of a parsed value for outputs, and drops them. Ours are what an author types.
      const examples = z.globalRegistry.get(zodSchema)?.examples;
      if (examples) jsonSchema.examples = examples as string[];
      if (jsonSchema.type === "string") Object.assign(jsonSchema, { type: SCALAR, default: undefined });
      delete jsonSchema.propertyNames;
    },
  });
  return rest;
}

/** A list of these, in which each may be in a short form: text, a bare link, or a map with no `name`. */
function withShortForms(schema: z.ZodType): object {
  const item = {
    anyOf: [jsonSchemaOf(schema), { type: [...SCALAR, "array"] }, { type: "object", not: { required: ["name"] } }],
  };
  return { anyOf: [{ type: "array", items: item }, { type: "object" }] };
}

/** When a file that names no kind is of one. */
const WITHOUT_KIND: Record<string, object> = { table: { not: { required: ["members"] } } };

/** JSON Schemas for editors, from the same schemas that check the files. */
export function editorSchemas(): { table: object; booklet: object } {
  const kinds = Object.entries(COMPILERS).map(([kind, { schema }]) => ({
    if: {
      properties: { kind: { const: kind } },
      ...(WITHOUT_KIND[kind] ?? { required: ["kind"] }),
    },
    then: jsonSchemaOf(schema),
  }));
  const definitions = {
    entries: withShortForms(entrySchema),
    members: withShortForms(memberSchema),
    "inline-table": { anyOf: [{ type: SCALAR }, jsonSchemaOf(tableSchema), { $ref: "#/definitions/entries" }] },
  };
  return {
    table: {
      $schema: DRAFT,
      title: "A Tallybook table or procedure",
      properties: { kind: { enum: Object.keys(COMPILERS) } },
      allOf: kinds,
      definitions,
    },
    booklet: { $schema: DRAFT, title: "A Tallybook booklet's settings", ...jsonSchemaOf(settingsSchema) },
  };
}
