import { z } from 'zod';

/** The subset of JSON Schema that OpenAI and Gemini clients take as well. */
export interface InputSchema {
  readonly type: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean';
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly string[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly items?: InputSchema;
  readonly properties?: Readonly<Record<string, InputSchema>>;
  readonly required?: readonly string[];
}

function keepPortableKeywords(schema: InputSchema): InputSchema {
  const { type, description, items, properties, required } = schema;
  const { minimum, maximum, minItems, maxItems } = schema;
  return {
    type,
    description,
    enum: schema.enum,
    default: schema.default,
    minimum: minimum === Number.MIN_SAFE_INTEGER ? undefined : minimum,
    maximum: maximum === Number.MAX_SAFE_INTEGER ? undefined : maximum,
    // A lone upper bound on a list only guards against runaway input, and is not worth a
    // model's attention.
    ...(minItems && { minItems, maxItems }),
    items: items && keepPortableKeywords(items),
    properties:
      properties &&
      Object.fromEntries(
        Object.entries(properties).map(([name, part]) => [name, keepPortableKeywords(part)]),
      ),
    required,
  };
}

export function toInputSchema(schema: z.ZodType): InputSchema {
  const full = z.toJSONSchema(schema, { io: 'input' }) as InputSchema;
  // The round trip drops the keywords that are undefined.
  return JSON.parse(JSON.stringify(keepPortableKeywords(full)));
}
