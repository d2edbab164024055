/** P2 as players write it: "declare war on the UK and ANZAC", "the US declares war on the Axis". */

import {
  distinct,
  idsOf,
  isKorean,
  isParticle,
  Lexicon,
  placeName,
  refuse,
  seatName,
  wordList,
} from '../../../kit/index.ts';
import { has, isBlank, type Term } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Power } from '../world/pieces.ts';
import { wordsOf } from './vocabulary.ts';

/** The names that stand for several enemies. */
const GROUPS = Lexicon.ofKeywords({
  axis: wordList('Ось, Оси, Осью, 추축국, 추축'),
  allies: wordList('союзники, союзникам, союзников, союзниками, 연합국, 연합군'),
  mongolia: wordList('Монголия, Монголии, Монголию, 몽골'),
});

export function declarations(now: Situation, seat: Power, line: readonly Term[], verb: Term): string[] | undefined {
  const isLinking = (term: Term): boolean => !term.power && has(term, 'and', 'in', 'to', 'with');
  const terms = line.filter((term) => !isBlank(term, seat) && !isLinking(term) && !isParticle(term.words[0]));
  const others = terms.filter((term) => term !== verb);
  // In "Japan declares war on China" another power may be the subject. Only Korean has its objects first.
  const subjects = isKorean(verb)
    ? others.filter(({ typed }) => /[이가은는]$/.test(typed))
    : terms.slice(0, terms.indexOf(verb));
  if (subjects.some(({ power }) => power !== seat)) return undefined;
  const objects = others.filter((term) => !subjects.includes(term));
  const { exiles } = wordsOf(now.world);
  const foes = objects.filter(({ typed }) => !exiles.find(typed));
  if (foes.length === 0 || !foes.every(({ power, typed }) => power || GROUPS.find(typed))) return undefined;
  const enemies = distinct(foes.flatMap(({ power, typed }) => power ?? membersOf(now, seat, typed)));
  // G28: the war on their guardian is the one on the Dutch, so they may be named beside it.
  const wards = objects.flatMap(({ typed }) => now.world.exile(exiles.find(typed) ?? null) ?? []);
  if (!wards.every(({ guardians }) => guardians.some((power) => enemies.includes(power)))) return undefined;
  return enemies.map((enemy) => `declare ${enemy}`);
}

function membersOf(now: Situation, seat: Power, word: string): Power[] {
  const group = GROUPS.find(word);
  if (group === 'axis') return now.world.powersOf('axis');
  if (group === 'allies') return alliesMeant(now, seat, word);
  // N5: the declaration is on the one territory that is attacked.
  const places = idsOf(now.world.territories.filter(({ mongolia }) => mongolia));
  if (places.length === 0) refuse('axis-allies.unclear', {});
  return refuse('axis-allies.which-enemy', { word, enemies: places.map(placeName) });
}

/** A player may mean only some of them, and a war can't be taken back. */
function alliesMeant(now: Situation, seat: Power, word: string): Power[] {
  const { world } = now;
  const allies = world.powersOf('allies');
  const atPeace = allies.filter((ally) => !now.areEnemies(seat, ally));
  if (allies.includes(seat) || atPeace.length === 0) return allies;
  // G6
  const isOneWar = atPeace.length === 1 || atPeace.every((ally) => world.home(seat).faces_as_one.includes(ally));
  return isOneWar ? atPeace : refuse('axis-allies.which-enemy', { word, enemies: atPeace.map(seatName) });
}
