import { layOver, z } from '../../../kit/index.ts';
import { houseSchema, type ScenarioFiles, type Tables } from './scenario.ts';

/** A fixed default would hide the figure of a moderator's own scenario, so an option defaults to that figure. */
function asOption(figure: z.ZodType): z.ZodType {
  const settable = figure instanceof z.ZodObject ? figure.partial() : figure;
  return settable.nullable().default(null).describe(`${figure.description} Left unset, the scenario's figure holds.`);
}

export const optionsSchema = z.strictObject(
  Object.fromEntries(Object.entries(houseSchema.shape).map(([key, figure]) => [key, asOption(figure)])),
);
export type Options = z.infer<typeof optionsSchema>;

/** The scenario's figures, with the options laid over them. */
export function settleTables({ source, house }: ScenarioFiles['tables'], options: Options): Tables {
  const chosen = Object.entries(options).filter(([, value]) => value !== null);
  return { ...source, ...houseSchema.parse(layOver(house, Object.fromEntries(chosen))) };
}
