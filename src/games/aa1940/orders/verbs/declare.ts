import {
  phrase,
  pickOne,
  placeName,
  refuse,
  refuseWith,
  russianVerbs,
  seatName,
  wordList,
} from '../../../../kit/index.ts';
import { type Out, readPlace, refuseAt, writePlace } from '../../../axis-allies/index.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { isArmy, otherSide, type Power } from '../../world/pieces.ts';
import { acceptClause } from '../clauses.ts';
import type { Verb } from '../vocabulary.ts';

/** P2 to P4, N5 */
export const declare: Verb<'declare'> = {
  words: {
    en: wordList('declare, declare war, declares war, declaring war, declaration of war, dow, dows'),
    ru: russianVerbs('объявить войну, объявлять войну'),
    ko: wordList('선전포고, 선전 포고, 전쟁 선포, 전쟁을 선포'),
  },
  help: phrase('aa1940.help-declare'),
  read(line) {
    const { powers, places } = line.vocabulary;
    if (!acceptClause(line, 'on')) acceptClause(line, 'against');
    line.acceptWord('the');
    const isPlace = (line.peek(places)?.length ?? 0) > (line.peek(powers)?.length ?? 0);
    if (isPlace) return { verb: 'declare', place: readPlace(line) };
    const power = line.accept(powers);
    if (power) return { verb: 'declare', power };
    const near = powers.nearest(line.words, line.at) ?? places.nearest(line.words, line.at);
    return line.refuseNext(phrase('orders.a-seat'), near?.spelling);
  },
  write: ({ power, place }, out) => [
    writeVerb(out),
    power === undefined ? writePlace(out, place) : out.name('seat', power),
  ],
  restate: ({ power, place }) =>
    phrase('aa1940.order-declare', { enemy: power === undefined ? placeName(place) : seatName(power) }),
  check(plan, { power, place }, line) {
    if (power !== undefined) declareOnPower(plan, power);
    else if (!plan.board.isCombatStep) refuse('aa1940.combat-step-only', {}, 'T2');
    else if (plan.board.at(place).neutral === 'strict') plan.defied.set(place, line);
    else refuseAt('aa1940.not-a-strict-neutral', place, 'N5');
  },
  offer({ plan }, out) {
    if (!plan?.board.mayDeclare()) return [];
    const { world, board, mover } = plan;
    const atPeace = world
      .powersOf(otherSide(board.side))
      .filter((power) => !board.areEnemies(mover, power) && !plan.lateEnemies.has(power));
    const choices = atPeace.map((power) => ({ text: out.name('seat', power), label: seatName(power) }));
    return [
      {
        title: phrase('aa1940.tap-declare'),
        parts: [writeVerb(out), pickOne(phrase('axis-allies.pick-power'), choices)],
        opens: true,
      },
    ];
  },
  offerAt(place, { plan }, out) {
    if (!plan?.board.isCombatStep || plan.board.at(place).neutral !== 'strict' || plan.defied.has(place)) return [];
    const isNear = plan.world
      .space(place)
      .neighbours.some((id) => plan.freeIn(id).some(({ unit }) => isArmy(unit) || unit === 'transport'));
    const offer = { title: phrase('aa1940.tap-declare'), parts: [writeVerb(out), writePlace(out, place)], opens: true };
    return isNear && plan.board.isAtWar(plan.mover) ? [offer] : [];
  },
};

function writeVerb(out: Out): string {
  return out.language === 'en' ? `${out.verb} war on` : out.verb;
}

function declareOnPower(plan: Plan, enemy: Power): void {
  const { board, world, mover } = plan;
  if (world.sideOf(enemy) === board.side) refuse('aa1940.own-side', { power: seatName(enemy) }, 'P2');
  if (!board.mayDeclare()) {
    const { declares_from: round, late_declaration } = world.home(mover);
    const reason = board.isCombatStep ? phrase('aa1940.too-early', { round }) : phrase('aa1940.combat-step-only');
    refuseWith(reason, late_declaration ? 'P4' : 'P3');
  }
  if (board.areEnemies(mover, enemy)) return;
  if (board.isCombatStep) {
    board.declareOn(enemy);
    plan.events.push({ kind: 'war', enemy });
  } else plan.lateEnemies.add(enemy);
}
