import { z } from 'zod';

/** The schema under any `optional`, `default`, `nullable` and `transform`. */
export function innerSchema(schema: z.core.$ZodType): z.ZodType {
  if (
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodNullable
  ) {
    return innerSchema(schema.unwrap());
  }
  return schema instanceof z.ZodPipe ? innerSchema(schema.in) : (schema as z.ZodType);
}

export function mayBeLeftOut(schema: z.ZodType): boolean {
  return schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;
}

export function isRangeSchema(schema: z.ZodObject): boolean {
  return Object.keys(schema.shape).join() === 'min,max';
}

/** The member of a tagged union that has the tag of `value`. */
export function taggedMember(
  union: z.ZodDiscriminatedUnion,
  value: Record<string, unknown>,
): z.ZodObject | undefined {
  const tag = union.def.discriminator;
  return union.options
    .filter((member) => member instanceof z.ZodObject)
    .find((member) => member.shape[tag].safeParse(value[tag]).success);
}
