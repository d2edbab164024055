/** What may stand in each part of a position, as far as a form needs to know it. */

import { z } from 'zod';
import { isRecord, mapValues, oncePer } from '../../../base/collections.ts';
import type { Rules } from '../../../kit/contract.ts';
import { schemaReadBy } from '../../../kit/position/reader.ts';

export type Shape =
  | { readonly is: 'number' | 'flag' | 'other' }
  /** `ids` is missing where the schema leaves it to the rules which there are. */
  | { readonly is: 'id'; readonly ids?: readonly string[]; readonly isNullable?: boolean }
  | { readonly is: 'list'; readonly item: Shape }
  | { readonly is: 'table'; readonly ids?: readonly string[]; readonly entry: Shape }
  | { readonly is: 'object'; readonly fields: Readonly<Record<string, Shape>> };

type JsonSchema = z.core.JSONSchema.JSONSchema;

const OTHER: Shape = { is: 'other' };

const shapeOfSchema = oncePer((schema: z.ZodType) =>
  shapeOf(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })),
);

/** The top of a position. Rules that show no schema are known by the position alone. */
export function fieldsOfPosition(rules: Rules, position: unknown): Readonly<Record<string, Shape>> {
  const schema = schemaReadBy(rules.readPosition);
  const shapes = [schema && shapeOfSchema(schema), shapeOfValue(position)];
  // `base` says what a file's position is laid over, and is no part of it.
  const { base: _, ...fields } = shapes.find((shape) => shape?.is === 'object')?.fields ?? {};
  return fields;
}

/** The shape of one member of a table or an object. */
export function memberOf(shape: Shape, key: string): Shape {
  if (shape.is === 'table') return shape.entry;
  return (shape.is === 'object' && shape.fields[key]) || OTHER;
}

function shapeOf(schema: unknown): Shape {
  if (!isRecord(schema)) return OTHER;
  const { anyOf, oneOf, type, items, properties, propertyNames, additionalProperties }: JsonSchema = schema;
  if (anyOf) return shapeOfEither(anyOf);
  if (oneOf) return shapeOfVariants(oneOf.map(shapeOf));
  if (Array.isArray(type)) return shapeOfEither(type.map((each) => ({ ...schema, type: each })));
  if (type === 'integer' || type === 'number') return { is: 'number' };
  if (type === 'boolean') return { is: 'flag' };
  if (type === 'string') return { is: 'id', ids: idsIn(schema) };
  if (type === 'array') return isRecord(items) ? { is: 'list', item: shapeOf(items) } : OTHER;
  if (properties) return { is: 'object', fields: mapValues(properties, shapeOf) };
  return type === 'object' ? { is: 'table', ids: idsIn(propertyNames), entry: shapeOf(additionalProperties) } : OTHER;
}

function shapeOfEither(choices: readonly JsonSchema[]): Shape {
  const [only, ...others] = choices.filter(({ type }) => type !== 'null').map(shapeOf);
  if (!only || others.length > 0) return OTHER;
  return only.is === 'id' ? { ...only, isNullable: choices.length > 1 } : only;
}

/** Objects that one field tells apart make one form, with the fields of them all. */
function shapeOfVariants(variants: readonly Shape[]): Shape {
  const fields: Record<string, Shape> = {};
  for (const variant of variants) {
    if (variant.is !== 'object') return OTHER;
    for (const [key, shape] of Object.entries(variant.fields)) {
      const known = fields[key];
      const ids = known?.is === 'id' && shape.is === 'id' && known.ids && shape.ids && [...known.ids, ...shape.ids];
      fields[key] = ids ? { is: 'id', ids } : shape;
    }
  }
  return { is: 'object', fields };
}

function idsIn(schema: unknown): string[] | undefined {
  if (isRecord(schema) && typeof schema.const === 'string') return [schema.const];
  return isRecord(schema) && Array.isArray(schema.enum) ? schema.enum.map(String) : undefined;
}

function shapeOfValue(value: unknown): Shape {
  if (typeof value === 'number') return { is: 'number' };
  if (typeof value === 'boolean') return { is: 'flag' };
  if (typeof value === 'string') return { is: 'id' };
  if (Array.isArray(value)) return value.length > 0 ? { is: 'list', item: shapeOfValue(value[0]) } : OTHER;
  if (!isRecord(value)) return OTHER;
  const fields = mapValues(value, shapeOfValue);
  return Object.keys(fields).length > 0 ? { is: 'object', fields } : { is: 'table', entry: OTHER };
}
