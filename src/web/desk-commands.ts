/** The moderator's commands as forms. */

import { z } from 'zod';
import { numberLines } from '../base/lines.ts';
import type { ModRequest } from '../referee/commands/moderator/request.ts';
import { isProse, MOD_VERBS, type ModVerb } from '../referee/commands/reading/moderator-words.ts';

interface Fields {
  readonly group: 'turn' | 'clock' | 'words' | 'people' | 'game';
  /** The form of what follows the verb, where anything does. */
  readonly argument?: string;
  /** The catalogue key of the label over the lines below it, where it takes any. */
  readonly text?: string;
}

/** `who` and `desk` have no form, since the page itself is their answer. */
const FORMS: Readonly<Record<Exclude<ModVerb, 'who' | 'desk'>, Fields>> = {
  force: { group: 'turn' },
  hold: { group: 'turn' },
  release: { group: 'turn' },
  order: { group: 'turn', argument: 'SEAT', text: 'field-orders' },
  extend: { group: 'clock', argument: '2d | to 2027-01-05 21:00' },
  pause: { group: 'clock' },
  resume: { group: 'clock' },
  announce: { group: 'words', text: 'field-text' },
  rule: { group: 'words', argument: 'NUMBER', text: 'field-text' },
  chronicle: { group: 'words', text: 'field-text' },
  event: { group: 'words', text: 'field-text' },
  replace: { group: 'people', argument: 'SEAT ADDRESS | SEAT bot | SEAT open' },
  address: { group: 'people', argument: 'SEAT ADDRESS' },
  observer: { group: 'people', argument: 'add ADDRESS | remove ADDRESS' },
  handover: { group: 'people', argument: 'ADDRESS' },
  show: { group: 'game' },
  set: { group: 'game', argument: 'SETTING VALUE' },
  edit: { group: 'game', text: 'field-changes' },
  rollback: { group: 'game', argument: '[to N]' },
  end: { group: 'game', argument: '[WINNERS]' },
};

const oneLine = z
  .string()
  .default('')
  .transform((text) => text.replace(/\s+/g, ' ').trim());

export const commandSchema = z.object({
  verb: z.enum(MOD_VERBS).exclude(['who', 'desk']),
  argument: oneLine,
  text: z.string().default(''),
  reason: oneLine,
  /** The ledger's head when the command was previewed. Without it, this is the preview. */
  previewedAt: z.string().optional(),
});
export type Command = z.output<typeof commandSchema>;

export function requestOf({ verb, argument, text, reason }: Command, isTrial: boolean): Omit<ModRequest, 'language'> {
  return { verb, argument, text: numberLines(text.replace(/\r\n?/g, '\n')), reason, isTrial, isSure: !isTrial };
}

/** The labels are catalogue keys. */
export function commandMenu(chosen: Command | undefined): object[] {
  const forms = Object.entries(FORMS);
  return [...new Set(forms.map(([, { group }]) => group))].map((group) => ({
    label: `group-${group}`,
    verbs: forms
      .filter(([, fields]) => fields.group === group)
      .map(([verb]) => ({ verb, label: `verb-${verb}`, isChosen: verb === chosen?.verb })),
  }));
}

export function commandForm(command: Command): object {
  const { verb } = command;
  const { argument, text } = FORMS[verb];
  return {
    ...command,
    label: `verb-${verb}`,
    hint: `hint-${verb}`,
    argumentForm: argument,
    takesSeat: argument?.startsWith('SEAT'),
    textLabel: text,
    needsReason: verb !== 'show' && !isProse(verb),
  };
}
