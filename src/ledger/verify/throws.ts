import { type Dice, type Roll, streamName } from '../../dice/dice.ts';
import { demand } from './findings.ts';

/** Throws the rolls again, and gives the number of dice. */
export function checkThrows(rolls: readonly Roll[], dice: Dice): number {
  for (const roll of rolls) {
    const faces = dice.roll({ ...roll, count: roll.faces.length }).join(' ');
    const shown = roll.faces.join(' ');
    demand(faces === shown, `the dice of ${streamName(roll)} show ${shown}, and the seed gives ${faces}`);
  }
  return rolls.reduce((sum, roll) => sum + roll.faces.length, 0);
}
