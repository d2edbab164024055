import { type Verb as AnyVerb, optionalPlace, phrase, placeName } from '../../../kit/index.ts';
import { acceptLink, readOptionalPlace, readPlaceAfter, skipUnit, writePlaceAfter } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Sortie } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { checkCoast } from '../rules/plan/transports.ts';
import { acceptClause, writeClause, writeLimit } from './clauses.ts';
import type { Cursor } from './vocabulary.ts';

/** What `scramble` and `intercept` share (S3, R2). Only a scramble may name a zone. */
export function sortie<Name extends Sortie['verb']>(
  verb: Name,
): Omit<AnyVerb<Sortie<Name>, Cursor, Situation, Plan>, 'words'> {
  return {
    read(line) {
      const count = acceptClause(line, 'none') ? 0 : line.expectCount(0);
      // "scramble 3 fighters from London": the rules say which aircraft go.
      skipUnit(line, 'fighter');
      acceptLink(line, 'in');
      const place = readPlaceAfter(line, 'from');
      const to = verb === 'scramble' ? readOptionalPlace(line) : undefined;
      return { verb, count, place, to, atMost: acceptClause(line, 'against') ? readLimit(line) : undefined };
    },
    write: ({ count, place, to, atMost }, out) => [
      [out.verb, count, writePlaceAfter(out, 'from', place), writePlaceAfter(out, 'to', to)],
      atMost !== undefined && [writeClause(out, 'against'), writeLimit(out, 'at most', atMost)],
    ],
    restate({ count, place, to, atMost }) {
      const limit = atMost === undefined ? null : phrase('aa1940.when-at-most', { count: atMost });
      const values = { count, place: placeName(place), to: optionalPlace(to), limit };
      return phrase(`aa1940.order-${verb as Sortie['verb']}`, values);
    },
    topics: ({ to }) => [to ? `${verb}>${to}` : verb],
    stand({ world, position }, { order: { place, to } }) {
      world.checkTerritory(place);
      if (to) checkCoast(world, place, to);
      return position;
    },
  };
}

function readLimit(line: Cursor): number {
  const saidAtMost = acceptClause(line, 'at most');
  const atMost = line.expectCount(0);
  if (!saidAtMost) acceptClause(line, 'at most');
  acceptClause(line, 'units');
  return atMost;
}
