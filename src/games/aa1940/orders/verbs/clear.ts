import { phrase, pickOne, refuse } from '../../../../kit/index.ts';
import { acceptLink, standing, writeLink } from '../../../axis-allies/index.ts';
import type { Verb } from '../vocabulary.ts';
import { ask } from './ask.ts';
import { divert } from './divert.ts';
import { intercept } from './intercept.ts';
import { kamikaze } from './kamikaze.ts';
import { losses } from './losses.ts';
import { muster } from './muster.ts';
import { scramble } from './scramble.ts';
import { submerge } from './submerge.ts';

const CLEARABLE = { losses, scramble, intercept, kamikaze, submerge, ask, divert, muster };

/** T4 */
export const clear: Verb<'clear'> = {
  words: { en: ['clear'], ru: ['сбросить'], ko: ['해제'] },
  help: phrase('aa1940.help-clear'),
  read(line) {
    if (acceptLink(line, 'all')) return { verb: 'clear' };
    const topic = line.expect(line.vocabulary.verbs, phrase('aa1940.a-standing-verb'));
    return isClearable(topic) ? { verb: 'clear', topic } : refuse('aa1940.clear-form', {});
  },
  write: ({ topic }, out) => [out.verb, topic ? out.pick(CLEARABLE[topic].words)[0] : writeLink(out, 'all')],
  restate: ({ topic }) => phrase('aa1940.order-clear', { topic: topic ? phrase(`aa1940.verb-${topic}`) : null }),
  clears: ({ topic }, { verb }) => verb === (topic ?? verb),
  offer({ situation, seat }, out) {
    const verbs = Object.keys(CLEARABLE) as (keyof typeof CLEARABLE)[];
    const topics = verbs
      .filter((verb) => verb !== 'kamikaze' || seat === situation.world.kamikazePower)
      .map((topic) => ({
        text: out.pick(CLEARABLE[topic].words)[0] ?? topic,
        label: phrase(`aa1940.verb-${topic}`),
      }));
    const all = { text: writeLink(out, 'all'), label: phrase('aa1940.order-clear', { topic: null }) };
    const parts = [out.verb, pickOne(phrase('aa1940.pick-topic'), [...topics, all])];
    return situation.position.standing[seat]?.length ? [standing(phrase('aa1940.tap-clear'), parts)] : [];
  },
};

function isClearable(verb: string): verb is keyof typeof CLEARABLE {
  return verb in CLEARABLE;
}
