/** A battle put as text: `referee odds`, and `odds` by mail. */

import { distinct } from '../../../base/collections.ts';
import { failure, type Result, success } from '../../../base/result.ts';
import { Lexicon } from '../../../kit/orders/lexicon.ts';
import { readWith } from '../../../kit/orders/reader.ts';
import type { Odds, OddsQuestion } from '../../../kit/views.ts';
import type { Engagement, Line } from '../combat/engagement.ts';
import type { Counter } from '../counters.ts';
import type { Game } from '../game.ts';
import { TERRAIN_NAMES } from '../names.ts';
import { Cursor } from '../orders/cursor.ts';
import { written } from '../orders/picking.ts';
import { wordsOf } from '../orders/vocabulary.ts';
import type { Effect, Role } from '../position.ts';
import type { Terrain } from '../scenario.ts';
import { say } from '../speech.ts';
import { oddsOf } from './exact.ts';

const CONDITION_WORDS = {
  trench: ['окоп', '참호'],
  fort: ['крепость', '요새'],
  flank: ['охват', '측면공격'],
  defender: ['оборона', '방어측', 'defence', 'defense'],
  'no reserve': ['без резерва', '예비없음'],
} as const;

interface Setting {
  terrain: Terrain;
  trench: number;
  fort: number;
  flankBonus?: number;
  hasReserve: boolean;
  drm: Record<Role, number>;
  effects: Record<Role, Effect[]>;
}

function readForce(game: Game, text: string): Result<Counter[]> {
  return readWith(text, (reader) => {
    const cursor = new Cursor(reader, wordsOf(game), 'cp', text);
    return reader.done || cursor.accept('none') ? [] : cursor.units().map(written);
  });
}

function readSetting(game: Game, text: string): Result<Setting> {
  const terrains = Lexicon.ofNames(TERRAIN_NAMES);
  const conditions = Lexicon.ofKeywords(CONDITION_WORDS);
  const setting: Setting = {
    terrain: 'clear',
    trench: 0,
    fort: 0,
    hasReserve: true,
    drm: { attack: 0, defend: 0 },
    effects: { attack: [], defend: [] },
  };
  return readWith(text, (reader) => {
    const cursor = new Cursor(reader, wordsOf(game), 'cp', text);
    while (cursor.hasMore()) {
      const terrain = reader.accept(terrains);
      if (terrain) setting.terrain = terrain;
      else readCondition(cursor, reader.accept(conditions), setting);
    }
    return setting;
  });
}

function readCondition(cursor: Cursor, condition: keyof typeof CONDITION_WORDS | undefined, setting: Setting): void {
  const { reader, words } = cursor;
  if (condition === 'trench') {
    setting.trench = reader.acceptCount(0) ?? 1;
    if (setting.trench > 2) reader.refuse(say('trench-levels'));
  } else if (condition === 'fort') setting.fort = reader.expectCount(0);
  else if (condition === 'flank') setting.flankBonus = reader.acceptCount(0) ?? 0;
  else if (condition === 'no reserve') setting.hasReserve = false;
  else {
    const effect = reader.expect(words.effects, say('a-condition'));
    const role = condition === 'defender' || effect === 'withdraw' ? 'defend' : 'attack';
    if (effect === 'drm') setting.drm[role] += cursor.wholeNumber();
    else setting.effects[role].push(effect);
  }
}

function lineOf(game: Game, counters: readonly Counter[], role: Role, setting: Setting): Line {
  return {
    fighters: counters.map((counter) => ({ space: role, counter })),
    reserve: setting.hasReserve ? counters.flatMap((counter) => game.unit(counter).corps ?? []) : [],
    modifiers: [{ source: 'declared', add: setting.drm[role] }],
    effects: distinct(setting.effects[role]),
  };
}

export function answerOdds(game: Game, question: OddsQuestion): Result<Odds> {
  const attack = readForce(game, question.attack);
  if (!attack.ok) return attack;
  const defend = readForce(game, question.defend);
  if (!defend.ok) return defend;
  const setting = readSetting(game, question.conditions);
  if (!setting.ok) return setting;

  const { terrain, trench, fort, flankBonus } = setting.value;
  if (attack.value.length === 0 || defend.value.length + fort === 0) return failure(say('odds-need-forces'));
  const engagement: Engagement = {
    attack: lineOf(game, attack.value, 'attack', setting.value),
    defend: lineOf(game, defend.value, 'defend', setting.value),
    terrain,
    trench,
    fort,
    flankBonus,
  };
  return success(oddsOf(game, engagement));
}
