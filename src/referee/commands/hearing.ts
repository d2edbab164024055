/** Reads a message with all that the game knows: its own words, its seats, and what the sender wrote before. */

import { withoutBullet } from '../../base/lines.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import { timezoneOf } from '../../files/fields.ts';
import { splitWords } from '../../kit/words/words.ts';
import { PRICE } from '../game/budget.ts';
import type { Game } from '../game/game.ts';
import type { Member } from '../game/member.ts';
import { lexiconOf, mayNameSeat } from '../game/names.ts';
import { languageOf } from './player/personal.ts';
import { mayNameRecipient } from './player/press.ts';
import { isOrderLike } from './reading/line-kinds.ts';
import { pay } from './reading/metered-rules.ts';
import { MOD_VERBS, modVerbOf, splitModLine } from './reading/moderator-words.ts';
import {
  type Addressed,
  hasLetter,
  type ParsedText,
  parseText,
  quotedLines,
  type Whose,
  whoseByShape,
} from './reading/parse.ts';
import { repeatsIn } from './reading/repeats.ts';
import { isWrittenAsName } from './reading/titles.ts';
import { isSlipFor, yesOrNo } from './reading/words.ts';
import { rejoinCommands } from './reading/wraps.ts';
import { isTheGames } from './reading/yielding.ts';
import { senderOf, type Visit } from './request.ts';

/** «Соль 2 ед.» is a try at a purchase even where salt is not for sale, while "salt 42" is a lucky number. */
const PURCHASE = /^соль[^\p{L}\d]*\d{1,2}(?!\d)\P{L}*$|^\p{L}+\P{L}*\d ?(?:ед|шт|д(?!\p{L})|units?\b|개)/iu;

/** Whether what follows a word is something that the command takes, or a slip for it. */
type Fit = (argument: string, game: Game) => boolean;

const takesSwitch: Fit = (argument) => /\d/.test(argument) || yesOrNo(argument) !== undefined;
const takesSeat: Fit = (argument, { rules }) => mayNameSeat(rules, argument.replace(/^(?:as|to|the game)\b ?/i, ''));

const FITS: Readonly<Partial<Record<Addressed['word'], Fit>>> = {
  seat: takesSeat,
  join: (argument, game) => /^(?:the )?game$/i.test(argument) || takesSeat(argument, game),
  concede: (argument, game) => takesSwitch(argument, game) || takesSeat(argument, game),
  away: takesSwitch,
  extend: takesSwitch,
  draw: takesSwitch,
  odds: (argument) => /\d/.test(argument),
  dispute: (argument) => /\d/.test(argument),
  language: (argument) => languageOf(argument) !== undefined,
  timezone: (argument) => timezoneOf(argument) !== undefined || argument.includes('/'),
  reports: (argument) => /^(?:all|every|digest|все|сводк\p{L}+)$/iu.test(argument),
  audit: (argument) => /^(?:json|csv|html|turn|nation|kind|ход|держава|вид)(?!\p{L})/iu.test(argument),
  gm: (argument) => /^\p{L}|[?!]/u.test(argument),
  salt: (argument) => !argument.includes(' '),
  mod(argument) {
    const { verb } = splitModLine(argument);
    return modVerbOf(verb) !== undefined || MOD_VERBS.some((each) => isSlipFor(verb.toLowerCase(), each));
  },
};

export function hear(visit: Visit): { text: ParsedText; suspects: number[] } {
  const { game, message } = visit;
  const quoted = quotedLines(message.mayBeQuoted);
  const repeats = message.isUnquoted ? [] : repeatsIn(game, senderOf(visit), message.text);
  const repeated = repeats.map((number) => [number, phrase('doubt.repeats-earlier-mail')] as const);
  const suspects = new Map([...quoted, ...repeated]);
  return { text: hearText(game, senderOf(visit), message.text.source, suspects), suspects: [...suspects.keys()] };
}

export function hearText(
  game: Game,
  sender: Member,
  source: string,
  suspects?: ReadonlyMap<number, Phrase>,
): ParsedText {
  const whoseIs = (addressed: Addressed): Whose => {
    if (isTheGames(game, sender, addressed)) return 'game';
    const byShape = namesSeat(game, addressed) ? 'referee' : whoseByShape(addressed);
    return byShape === 'referee' && mayBeNoCommand(game, addressed) ? 'unsure' : byShape;
  };
  const parsed = parseText(source, { suspects, whoseIs });
  return rejoinCommands(parsed, (line) => sender.seats.length === 0 || !isOrderLike(game, sender, line));
}

/** A seat may well be called "House of York" or "East India Company". */
function namesSeat({ rules }: Game, { word, argument }: Addressed): boolean {
  if (!['seat', 'press', 'join', 'concede'].includes(word)) return false;
  const words = splitWords(argument.replace(/^(?:anonymously )?(?:to |as )?/i, ''));
  return [lexiconOf(rules, 'seat'), lexiconOf(rules, 'side')].some((lexicon) => lexicon.match(words));
}

/** "Audit Scotland" or "Press on regardless" would be refused as a command, and may be a signature or a remark. */
function mayBeNoCommand(game: Game, addressed: Addressed): boolean {
  const { word, argument, line } = addressed;
  if (word === 'salt' && PURCHASE.test(withoutBullet(line.text))) return true;
  if (argument === '' || hasLetter(addressed) || !/^\P{L}*\p{Lu}/u.test(line.text)) return false;
  pay(game.budget, PRICE.command, line.text);
  if (word === 'press') return !mayNameRecipient(game, argument);
  return isWrittenAsName(line.text) && FITS[word]?.(argument, game) === false;
}
