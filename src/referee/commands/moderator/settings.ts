/** `mod set`: a setting, in any form that the game file takes. */

import { z } from 'zod';
import { readLoosely } from '../../../files/loose-values.ts';
import { readOrRefuse } from '../../game/faults.ts';
import type { Game } from '../../game/game.ts';
import { refuse, requireLive, requireModerator } from '../../game/guards.ts';
import { adjustableShape } from '../../game/settings.ts';
import { paragraph } from '../../notify/blocks.ts';
import { proclaim } from './proclaim.ts';
import type { ModAnswer, ModRequest } from './request.ts';

type SettingName = keyof typeof adjustableShape;
export const SETTING_NAMES = Object.keys(adjustableShape) as SettingName[];

/** A new `deadline` setting counts from the next turn. */
export function set(game: Game, { argument, reason, language }: ModRequest): ModAnswer {
  const [, typedKey = '', text = ''] = /^(\w+)[ :=]+([^ :=].*)$/.exec(argument) ?? [];
  const key = SETTING_NAMES.find((name) => name.toLowerCase() === typedKey.toLowerCase());
  if (!key) refuse('mod.how-to-set', { keys: SETTING_NAMES });
  // A finished game can still be put on the public pages, or taken off them.
  if (key !== 'public') requireLive(game);
  const schema = z.object({ [key]: adjustableShape[key] });
  const changed = readOrRefuse(game, language, () => schema.parse({ [key]: settingValue(key, text) }));
  if (changed.review) requireModerator(game);
  Object.assign(game.settings, { [key]: changed[key] });
  const value = writeSetting(changed[key]);
  const news = [paragraph('mod.setting-changed', { key, value })];
  return proclaim(game, { act: 'set', reason, details: { [key]: value }, news });
}

/** YAML, in which `null` brings the default back. A list may go without its brackets. */
function settingValue(key: SettingName, text: string): unknown {
  const value = readLoosely(text);
  if (key === 'reminders' && typeof value === 'string') return value.split(/, */);
  return typeof value === 'number' && key !== 'substituteAfter' ? String(value) : (value ?? undefined);
}

/** As `set` reads it. */
export function writeSetting(value: unknown): string {
  return Array.isArray(value) ? `[${value.join(', ')}]` : String(value ?? null);
}
