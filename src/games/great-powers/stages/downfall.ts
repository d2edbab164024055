import { powerOf, provinceOf, seaOf } from '../position.ts';
import { armiesOf, mostPopulous } from '../realm.ts';
import { allegianceOf } from '../world.ts';
import { loseArmy, type Stage } from './stage.ts';

/** G7: a power that has lost a province may have to move its capital, or be out. */
export function settleLoss(stage: Stage, power: string): void {
  const state = powerOf(stage.now, power);
  if (provinceOf(stage.now, state.capital).owner === power) return;
  const place = mostPopulous(stage.world, stage.now, power);
  if (place === undefined) {
    eliminate(stage, power);
    return;
  }
  state.capital = place;
  delete provinceOf(stage.now, place).governor;
  stage.events.push({ kind: 'capital-moved', power, place });
}

function eliminate(stage: Stage, power: string): void {
  const { world, now } = stage;
  powerOf(now, power).out = true;
  now.order = now.order.filter((each) => each !== power);
  for (const army of armiesOf(now, power)) loseArmy(stage, army, 'downfall');
  for (const place of world.seas) {
    if (seaOf(now, place).control === power) now.spaces[place] = { fleet: 0 };
  }
  for (const place of world.provinces) {
    const province = provinceOf(now, place);
    if (province.occupier === power) delete province.occupier;
    if (province.patron === power) delete province.patron;
    if (province.post && allegianceOf(world, province.post) === power) delete province.post;
  }
  stage.events.push({ kind: 'power-fell', power });
}
