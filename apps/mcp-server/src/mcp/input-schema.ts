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

/** As Zod gives it. `isRepeat` is set with `.meta()`, on an argument that another tool explains. */
type FullSchema = InputSchema & { readonly isRepeat?: boolean };

/** No honest argument comes near a bound as high as this. */
const RUNAWAY_MAXIMUM = 10_000;

/** What a model would assume anyway, or what only guards against runaway input, is left out. */
function noteworthyKeywords(schema: InputSchema): Partial<InputSchema> {
  const { description, minimum = 0, maximum = Infinity, minItems, maxItems } = schema;
  return {
    description,
    default: schema.default === false ? undefined : schema.default,
    minimum: [0, 1, Number.MIN_SAFE_INTEGER].includes(minimum) ? undefined : minimum,
    maximum: maximum < RUNAWAY_MAXIMUM ? maximum : undefined,
    ...(minItems && { minItems, maxItems }),
  };
}

/** The parts of a repeated argument keep only their names, types and choices. */
function keepPortableKeywords(schema: FullSchema, isInRepeat = false): InputSchema {
  const { type, items, properties, required, isRepeat = isInRepeat } = schema;
  return {
    type,
    ...(!isInRepeat && noteworthyKeywords(schema)),
    enum: schema.enum,
    items: items && keepPortableKeywords(items, isRepeat),
    properties:
      properties &&
      Object.fromEntries(
        Object.entries(properties).map(([name, part]) => [
          name,
          keepPortableKeywords(part, isRepeat),
        ]),
      ),
    required,
  };
}

export function toInputSchema(schema: z.ZodType): InputSchema {
  const full = z.toJSONSchema(schema, { io: 'input' }) as InputSchema;
  // The round trip drops the keywords that are undefined.
  return JSON.parse(JSON.stringify(keepPortableKeywords(full)));
}
