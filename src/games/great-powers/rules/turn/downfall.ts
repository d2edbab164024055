import type { Stage } from '../stage.ts';

/** G7: a power that has lost a province may have to move its capital, or be out. */
export function settleLoss(stage: Stage, power: string): void {
  if (stage.province(stage.power(power).capital).owner === power) return;
  const place = stage.mostPopulous(power);
  if (place === undefined) {
    eliminate(stage, power);
    return;
  }
  stage.power(power).capital = place;
  delete stage.province(place).governor;
  stage.events.push({ kind: 'capital-moved', power, place });
}

function eliminate(stage: Stage, power: string): void {
  const { world, position } = stage;
  stage.power(power).out = true;
  position.order = position.order.filter((each) => each !== power);
  for (const army of stage.armiesOf(power)) stage.loseArmy(army, 'downfall');
  for (const place of world.seas) {
    if (stage.sea(place).control === power) position.spaces[place] = { fleet: 0 };
  }
  for (const place of world.provinces) {
    const province = stage.province(place);
    if (province.occupier === power) delete province.occupier;
    if (province.patron === power) delete province.patron;
    if (province.post && world.powerOf(province.post) === power) delete province.post;
  }
  stage.events.push({ kind: 'power-fell', power });
}
