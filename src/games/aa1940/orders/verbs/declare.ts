import {
  type Choice,
  enforce,
  holderName,
  type Lexicon,
  phrase,
  pickOne,
  placeName,
  refuse,
  russianVerbs,
  seatName,
  wordList,
} from '../../../../kit/index.ts';
import {
  type Out,
  pickTravel,
  placeChoice,
  readPlace,
  refuseAt,
  SHIP_WORDS,
  writePlace,
} from '../../../axis-allies/index.ts';
import { TACTICS } from '../../rules/order.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { declarationRefusal, declareWar } from '../../rules/politics/declarations.ts';
import { isArmy, otherSide, type Power } from '../../world/pieces.ts';
import { acceptClause } from '../clauses.ts';
import { moversOf, postsNear, shippersIn } from '../reach.ts';
import type { Offering, Verb } from '../vocabulary.ts';
import { move } from './move.ts';

/** P2 to P4, N5 */
export const declare: Verb<'declare'> = {
  words: {
    en: wordList('declare, declare war, declares war, declaring war, declaration of war, dow, dows'),
    ru: russianVerbs('объявить войну, объявлять войну'),
    ko: wordList('선전포고, 선전 포고, 전쟁 선포, 전쟁을 선포'),
  },
  help: phrase('aa1940.help-declare'),
  read(line) {
    const { powers, places, exiles } = line.vocabulary;
    if (!acceptClause(line, 'on')) acceptClause(line, 'against');
    line.acceptWord('the');
    const lengthOf = (names: Lexicon<string>): number => line.peek(names)?.length ?? 0;
    const [exile] = lengthOf(exiles) >= lengthOf(places) ? (line.peek(exiles)?.meanings ?? []) : [];
    if (exile) refuse('aa1940-global.no-war-on-exile', { exile: holderName(exile) }, 'G28');
    if (lengthOf(places) > lengthOf(powers)) return { verb: 'declare', place: readPlace(line) };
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
    if (!plan) return [];
    const { world, board, mover } = plan;
    const atPeace = world
      .powersOf(otherSide(board.side))
      .filter((power) => !board.areEnemies(mover, power) && !plan.lateEnemies.has(power))
      .filter((power) => !declarationRefusal(board, power));
    if (atPeace.length === 0) return [];
    const choices = atPeace.map((power) => ({ text: out.name('seat', power), label: seatName(power) }));
    return [
      {
        title: phrase('aa1940.tap-declare'),
        parts: [writeVerb(out), pickOne(phrase('axis-allies.pick-power'), choices)],
        opens: true,
      },
    ];
  },
  offerAt(place, turn, out) {
    const { plan } = turn;
    if (!plan?.board.isCombatStep || plan.board.at(place).neutral !== 'strict' || plan.defied.has(place)) return [];
    // N5: neither the declaration nor the attack is lawful alone, so one line has both.
    const invasions = invasionsOf(postsNear(plan, place), place, turn, out);
    const parts = [writeVerb(out), `${writePlace(out, place)};`, pickOne(phrase('aa1940.pick-source'), invasions)];
    return [{ title: phrase('aa1940.tap-invade'), parts, opens: true, opensVerbs: TACTICS }];
  },
};

function writeVerb(out: Out): string {
  return out.language === 'en' ? `${out.verb} war on` : out.verb;
}

/** For each territory, the move or else the shipment that takes its troops into a place. */
function invasionsOf(posts: readonly string[], place: string, turn: Offering, out: Out): Choice[] {
  if (posts.length === 0) return [];
  const plan = turn.after({ verb: 'declare', place });
  return posts.map((from) => {
    const isOverland = plan.world.touches(from, place);
    const troops = plan.freeIn(from).filter(({ unit }) => isArmy(unit));
    const parties = isOverland ? moversOf(plan, turn, troops) : shippersIn(plan, from);
    const bound = parties.map((party) => ({ ...party, ways: party.ways.filter(({ to }) => to === place) }));
    return {
      ...placeChoice(from, out.pick(isOverland ? move.words : SHIP_WORDS)[0]),
      next: pickTravel(out, from, bound),
    };
  });
}

function declareOnPower({ board, events, lateEnemies }: Plan, enemy: Power): void {
  enforce(declarationRefusal(board, enemy));
  if (board.isCombatStep) events.push(...declareWar(board, enemy));
  else lateEnemies.add(enemy);
}
