// A JSON Schema as a type that a person reads.

export interface Schema {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly string[];
  readonly maximum?: number;
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
}

/** The large objects, each known by a field that the others lack. They are explained elsewhere. */
const NAMED_SHAPES: readonly (readonly [field: string, link: string])[] = [
  ['rental_type', '[filters](arguments.md#filters)'],
  ['exclude_top_floor', '[rules](arguments.md#rules)'],
  ['rent_per_sqm', '[home](#fields-of-a-home)'],
  ['detected_at', '[change](results.md#changes)'],
  ['created_at', 'what [create_watch](#create_watch) gives'],
  ['marked_at', 'what [mark_listing](#mark_listing) gives'],
  ['next_run_at', 'what [set_alerts](#set_alerts) gives'],
];

export function isHome({ properties = {} }: Schema): boolean {
  return 'rent_per_sqm' in properties;
}

function objectType(schema: Schema): string {
  const { properties, required = [] } = schema;
  if (!properties) {
    return 'object';
  }
  const named = NAMED_SHAPES.find(([field]) => field in properties)?.[1];
  if (named) {
    return named;
  }
  const fields = Object.entries(properties).map(
    ([name, part]) => `\`${name}\`${required.includes(name) ? '' : '?'}: ${typeOf(part)}`,
  );
  return `{${fields.join('; ')}}`;
}

export function typeOf(schema: Schema): string {
  if (schema.anyOf) {
    return schema.anyOf.map(typeOf).join(' or ');
  }
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) {
    return values.map((value) => `\`${value}\``).join(', ');
  }
  if (schema.items) {
    return `list of ${typeOf(schema.items)}`;
  }
  if (schema.type === 'object') {
    return objectType(schema);
  }
  const type = [schema.type ?? 'any'].flat().join(' or ');
  return schema.maximum ? `${type}, up to ${schema.maximum}` : type;
}
