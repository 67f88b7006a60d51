// A tool's JSON Schema as members, at every depth.
import type { Member, Surface } from './record.ts';

export interface JsonSchema {
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly anyOf?: readonly JsonSchema[];
  readonly oneOf?: readonly JsonSchema[];
  readonly items?: JsonSchema;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
}

function alternatives(schema: JsonSchema): JsonSchema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(alternatives) ?? [schema];
}

function typesOf(schema: JsonSchema): string[] {
  return alternatives(schema).flatMap(({ type = 'any', items }) =>
    items ? typesOf(items).map((item) => `${item}[]`) : type,
  );
}

function valuesOf(schema: JsonSchema): string[] {
  return alternatives(schema).flatMap((one) => {
    if (one.items) {
      return valuesOf(one.items);
    }
    return (one.enum ?? (one.const === undefined ? [] : [one.const])).map(String);
  });
}

function memberOf(name: string, schema: JsonSchema, optional: boolean): Member {
  const values = valuesOf(schema);
  const type = [...new Set(typesOf(schema))].join('|');
  return { name, optional, type, values: values.length > 0 ? values : undefined };
}

/** The members of the object at `heading`, and those of each object inside it. */
export function schemaSurface(heading: string, schema: JsonSchema): Surface {
  const entries = alternatives(schema).flatMap(({ items, properties, required = [] }) => {
    if (items) {
      return [...schemaSurface(`${heading}[]`, items)];
    }
    if (!properties) {
      return [];
    }
    const fields = Object.entries(properties);
    const members = fields.map(([name, field]) => memberOf(name, field, !required.includes(name)));
    const inner = fields.flatMap(([name, field]) => [
      ...schemaSurface(`${heading}.${name}`, field),
    ]);
    return [[heading, members] as [string, Member[]], ...inner];
  });
  return new Map(entries);
}
