/** Reads and checks a game file, with all that it points to. */

import { dirname, resolve } from 'node:path';
import { isRecord } from '../../../base/collections.ts';
import { parseAs, readDocument, suggest } from '../../../files/documents.ts';
import type { Rules } from '../../../kit/contract.ts';
import { type Fault, throwFaults } from '../../../kit/faults.ts';
import { findRuleSet, scenarioFor } from '../../../rule-sets/registry.ts';
import { validating } from '../../../wording/faults.ts';
import { type GameFile, type GamePlan, gameFileSchema, type Person } from '../../play/setup/game-plan.ts';
import { isPasswordKeyword } from '../reading/words.ts';
import { auctionFaults, seatedToBid } from './auction-file.ts';

export function readGameFile(path: string, overrides?: readonly string[]): GamePlan {
  return planGame(readDocument(path), path, overrides);
}

/** `source` is the file that the input came from, beside which its `scenario` and `position` are looked for. */
export function planGame(input: unknown, source: string, overrides?: readonly string[]): GamePlan {
  const file = parseAs(gameFileSchema, withoutEmptyKeys(input), source);
  const beside = (path: string): string => resolve(dirname(source), path);
  const ruleSet = findRuleSet(file.rules, `${source}: rules`);
  const options = parseAs(ruleSet.options, file.options, `${source}: options`);
  const folder = file.scenario && beside(file.scenario);
  const scenario = scenarioFor(ruleSet.id, options, folder);
  const language = file.moderator?.language ?? file.language ?? 'en';
  const rules = validating(folder ?? source, () => ruleSet.load(scenario, options), { language, overrides });
  const wording = { language, overrides, names: rules.names };
  const seating = file.auction
    ? auctionFaults(file, ruleSet, rules)
    : [...seatFaults(file, rules), ...tableFaults(file, rules)];
  const faults = [...passwordFaults(file), ...reviewFaults(file), ...seating, ...addressFaults(file)];
  validating(source, () => throwFaults(faults), wording);
  if (file.auction) return { file: seatedToBid(file), scenario, options };
  if (file.position === undefined) return { file, scenario, options };

  const positionSource = typeof file.position === 'string' ? beside(file.position) : `${source}: position`;
  const written = typeof file.position === 'string' ? readDocument(positionSource) : file.position;
  return { file, scenario, options, position: validating(positionSource, () => rules.readPosition(written), wording) };
}

/** A key with nothing after it, as when its entries are commented out, counts as left out. */
function withoutEmptyKeys(input: unknown): unknown {
  return isRecord(input) ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)) : input;
}

function seatFaults(file: GameFile, rules: Rules): Fault[] {
  const lists = [
    ...file.players.map((player, index) => ({ path: ['players', index, 'seats'], seats: player.seats })),
    { path: ['bots'], seats: file.bots },
    { path: ['open'], seats: file.open },
  ];
  const faults: Fault[] = [];
  const taken = new Set<string>();
  for (const { path, seats } of lists) {
    if (seats.length === 0 && path[0] === 'players')
      faults.push({ path, message: 'give a seat, or list this person under observers' });
    for (const seat of seats) {
      if (!rules.seats.includes(seat))
        faults.push({ path, message: `there is no seat "${seat}"; ${suggest(seat, rules.seats)}` });
      else if (taken.has(seat)) faults.push({ path, message: `the seat ${seat} is given twice` });
      taken.add(seat);
    }
  }
  const left = rules.seats.filter((seat) => !taken.has(seat));
  const message = `nobody holds ${left.join(', ')}; give each to a player, or list it under bots or open`;
  return left.length > 0 ? [...faults, { path: ['players'], message }] : faults;
}

function listedPeople({ players, observers }: GameFile): (Person & Pick<Fault, 'path'>)[] {
  return [
    ...players.map((player, index) => ({ ...player, path: ['players', index] })),
    ...observers.map((observer, index) => ({ ...observer, path: ['observers', index] })),
  ];
}

function passwordFaults(file: GameFile): Fault[] {
  return [{ ...file.moderator, path: ['moderator'] }, ...listedPeople(file)]
    .filter(({ password }) => password !== undefined && isPasswordKeyword(password))
    .map(({ path }) => ({ path: [...path, 'password'], message: 'this would be read as a command; choose another' }));
}

function reviewFaults({ review, moderator }: GameFile): Fault[] {
  return review && !moderator ? [{ path: ['review'], message: 'only a game with a moderator can have a review' }] : [];
}

function addressFaults(file: GameFile): Fault[] {
  const people = listedPeople(file);
  const repeats = people.filter(({ email }, index) => people.findIndex((other) => other.email === email) < index);
  const cure = 'give one entry all of its seats';
  return repeats.map(({ email, path }) => ({ path: [...path, 'email'], message: `${email} is listed twice; ${cure}` }));
}

function tableFaults({ players, open }: GameFile, rules: Rules): Fault[] {
  const people = players.length + open.length;
  const seating = rules.seating(people);
  if (people === 0 || people > rules.seats.length || seating.ok) return [];
  return [{ path: ['players'], message: seating.error }];
}
