/** Holds what a record shows against what it should show. */

import { type Roll, streamName } from '../../dice/dice.ts';
import { seededDice } from '../../dice/protocol.ts';
import { Breach, demand } from './findings.ts';

const LONGEST_QUOTE = 80;

/** Throws the rolls again, and gives the number of dice. */
export function checkThrows(rolls: readonly Roll[], seed: string): number {
  const dice = seededDice(seed);
  for (const roll of rolls) {
    const faces = dice.roll({ ...roll, count: roll.faces.length }).join(' ');
    const shown = roll.faces.join(' ');
    demand(faces === shown, `the dice of ${streamName(roll)} show ${shown}, and the seed gives ${faces}`);
  }
  return rolls.reduce((sum, roll) => sum + roll.faces.length, 0);
}

/** Where two JSON values are not equal, the breach adds to `reason` where they first differ. */
export function demandSame(found: unknown, due: unknown, name: string, reason: string): void {
  const first = firstDifference(found, due);
  if (!first) return;
  throw new Breach(`${reason}: ${name}${first.path} is ${quoted(first.found)}, and should be ${quoted(first.due)}`);
}

function firstDifference(found: unknown, due: unknown): { path: string; found: unknown; due: unknown } | undefined {
  if (found === due) return undefined;
  if (!isContainer(found) || !isContainer(due) || Array.isArray(found) !== Array.isArray(due)) {
    return { path: '', found, due };
  }
  for (const key of new Set([...Object.keys(due), ...Object.keys(found)])) {
    const inner = firstDifference(own(found, key), own(due, key));
    if (inner) return { ...inner, path: (Array.isArray(due) ? `[${key}]` : `.${key}`) + inner.path };
  }
  return undefined;
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function own(container: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(container, key) ? container[key] : undefined;
}

function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? 'absent';
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
