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

function pruned({
  type,
  description,
  items,
  properties,
  required,
  minimum,
  maximum,
  minItems,
  maxItems,
  ...rest
}: InputSchema): InputSchema {
  return {
    type,
    description,
    enum: rest.enum,
    default: rest.default,
    minimum: minimum === Number.MIN_SAFE_INTEGER ? undefined : minimum,
    maximum: maximum === Number.MAX_SAFE_INTEGER ? undefined : maximum,
    // A lone upper bound on a list only guards against runaway input, and is not worth a model's attention.
    ...(minItems && { minItems, maxItems }),
    items: items && pruned(items),
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, pruned(part)])),
    required,
  };
}

export function advertised(schema: z.ZodType): InputSchema {
  return JSON.parse(JSON.stringify(pruned(z.toJSONSchema(schema, { io: 'input' }) as InputSchema)));
}
