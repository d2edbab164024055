/** What a tap on a space tells. */

import { distinct, idsOf } from '../../base/collections.ts';
import { named } from '../../base/phrase.ts';
import type { Space, Spaces } from '../../browser/protocol/map.ts';
import type { Rules, Scenario } from '../../kit/contract.ts';
import type { Voice } from '../../wording/voice.ts';
import { coloursOf } from '../map/colours.ts';
import { usableDrawing } from '../map/drawing.ts';

export function spacesOf(
  { rules, scenario }: { rules: Rules; scenario: Scenario },
  view: unknown,
  voice: Voice,
): Spaces {
  const survey = rules.survey?.(view) ?? {};
  const colours = coloursOf(rules.board.holders, usableDrawing(scenario.drawing, rules.board));
  const spaceOf = (id: string): Space => {
    const { title = named('place', id), facts = [], forces = [] } = survey[id] ?? {};
    return {
      name: voice.say(title),
      facts: facts.map((fact) => voice.say(fact)),
      forces: forces.map(({ holder, units }) => ({
        holder: voice.say(named('holder', holder)),
        colour: colours.get(holder),
        units: voice.say(units),
      })),
    };
  };
  const ids = distinct([...idsOf(rules.board.spaces), ...Object.keys(survey)]);
  return Object.fromEntries(ids.map((id) => [id, spaceOf(id)]));
}
