import { phrase, placeName, refuse, refuseWith, seatName } from '../../../../kit/index.ts';
import { readPlace, refuseAt, writePlace } from '../../../axis-allies/index.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import type { Power } from '../../world/pieces.ts';
import { acceptClause } from '../clauses.ts';
import type { Verb } from '../vocabulary.ts';

/** P2 to P4, N5 */
export const declare: Verb<'declare'> = {
  words: { en: ['declare', 'declare war'], ru: ['объявить войну', 'объявляю войну'], ko: ['선전포고', '선전 포고'] },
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
    out.verb,
    out.language === 'en' && 'war on',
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
};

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
