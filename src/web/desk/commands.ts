/** The moderator's commands as forms. */

import { z } from 'zod';
import { numberLines } from '../../base/lines.ts';
import { type Language, named, phrase } from '../../base/phrase.ts';
import type { Proposal } from '../../referee/commands/moderator/confirmations.ts';
import { MOST_TURNS_LISTED } from '../../referee/commands/moderator/questions.ts';
import { SETTING_NAMES, writeSetting } from '../../referee/commands/moderator/settings.ts';
import { isQuestion, MOD_VERBS, type ModVerb, needsReason } from '../../referee/commands/reading/moderator-words.ts';
import type { Game } from '../../referee/game/game.ts';
import { titleOfTurn } from '../../referee/notify/turn-titles.ts';
import { rollbackChoices } from '../../referee/play/mending/rollback.ts';
import type { Voice } from '../../wording/voice.ts';

interface Fields {
  readonly group: 'turn' | 'clock' | 'words' | 'people' | 'game';
  /** The catalogue key of the form of what follows the verb, where anything does. */
  readonly argument?: string;
  /** The catalogue key of the label over the lines below it, where it takes any. */
  readonly text?: string;
}

/** `who` and `desk` have no form, since the page itself is their answer. */
const FORMS: Readonly<Record<Exclude<ModVerb, 'who' | 'desk'>, Fields>> = {
  force: { group: 'turn' },
  hold: { group: 'turn' },
  release: { group: 'turn' },
  order: { group: 'turn', argument: 'form-order', text: 'field-orders' },
  extend: { group: 'clock', argument: 'form-extend' },
  pause: { group: 'clock' },
  resume: { group: 'clock' },
  announce: { group: 'words', text: 'field-text' },
  dispute: { group: 'words', argument: 'form-dispute' },
  rule: { group: 'words', argument: 'form-number', text: 'field-text' },
  chronicle: { group: 'words', text: 'field-text' },
  event: { group: 'words', text: 'field-text' },
  amend: { group: 'words', argument: 'form-number', text: 'field-text' },
  retract: { group: 'words', argument: 'form-number' },
  replace: { group: 'people', argument: 'form-replace' },
  address: { group: 'people', argument: 'form-address' },
  observer: { group: 'people', argument: 'form-observer' },
  handover: { group: 'people', argument: 'form-handover' },
  drop: { group: 'people', argument: 'form-drop' },
  show: { group: 'game' },
  set: { group: 'game', argument: 'form-set' },
  edit: { group: 'game', text: 'field-changes' },
  turns: { group: 'game' },
  rollback: { group: 'game' },
  end: { group: 'game', argument: 'form-end' },
};

const oneLine = z
  .string()
  .default('')
  .transform((text) => text.replace(/\s+/g, ' ').trim());

export const commandSchema = z.object({
  verb: z.enum(MOD_VERBS).exclude(['who', 'desk']),
  argument: oneLine,
  text: z
    .string()
    .default('')
    .transform((text) => text.replace(/\r\n?/g, '\n')),
  reason: oneLine,
  drawnAt: z.string().optional(),
  /** Without it, this is the preview. */
  previewedAt: z.string().optional(),
});
export type Command = z.output<typeof commandSchema>;

export function proposalOf({ verb, argument, text, reason }: Command, language: Language): Proposal {
  return { verb, argument, text: numberLines(text), reason, language };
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

export function commandForm(game: Game, command: Command, voice: Voice): object {
  const { verb } = command;
  const { argument, text } = FORMS[verb];
  const amended = verb === 'amend' ? game.state.review.additions[Number(command.argument) - 1] : undefined;
  return {
    ...command,
    text: command.text || amended?.text,
    label: `verb-${verb}`,
    hint: `hint-${verb}`,
    argumentForm: argument,
    choices: verb === 'rollback' ? turnChoices(game, command, voice) : undefined,
    suggestions: suggestionsFor(game, verb, voice),
    textLabel: text,
    isQuestion: isQuestion(verb),
    needsReason: needsReason(verb),
  };
}

/** Old turns go by their numbers alone, since each title takes the unpacking of a turn. */
function turnChoices(game: Game, { argument }: Command, voice: Voice): object[] {
  return rollbackChoices(game).map(({ last, first }, later) => {
    const turn = later < MOST_TURNS_LISTED ? titleOfTurn(game, first) : { n: first };
    const value = `to ${last}`;
    return { value, label: voice.say(phrase('web.turn-choice', { ...turn, later })), isChosen: value === argument };
  });
}

function suggestionsFor({ rules, settings }: Game, verb: Command['verb'], voice: Voice): readonly string[] {
  if (verb === 'set') return SETTING_NAMES.map((key) => `${key} ${writeSetting(settings[key])}`);
  return ['order', 'replace', 'address'].includes(verb)
    ? rules.seats.map((seat) => voice.say(named('seat', seat)))
    : [];
}
