import { numberLines } from '../../base/lines.ts';
import { phrase } from '../../base/phrase.ts';
import { RefusedError } from '../../files/errors.ts';
import { moderateDirectly } from '../../referee/commands/moderator/acts.ts';
import type { ModRequest } from '../../referee/commands/moderator/request.ts';
import { isProse, modVerbOf, splitModLine } from '../../referee/commands/reading/moderator-words.ts';
import { reasonsIn } from '../../referee/game/guards.ts';
import type { Home } from '../../referee/game/home.ts';
import { notice } from '../../referee/notify/blocks.ts';
import { readerOf, voiceOf } from '../../referee/notify/readers.ts';
import { renderMail } from '../../report/render.ts';
import { print, printJson } from '../output.ts';
import { sendNow } from '../with-post.ts';

interface Flags {
  readonly reason?: string;
  readonly preview?: boolean;
  readonly yes?: boolean;
  readonly json?: boolean;
}

export async function runMod(home: Home, id: string, words: readonly string[], flags: Flags): Promise<void> {
  const reader = readerOf(home, id, {});
  try {
    const request = { ...requestOf(words, flags), isSure: flags.yes, language: reader.language };
    const { blocks, enclosures = [] } = moderateDirectly(home, id, request);
    await sendNow(home);
    const { text: mail } = await renderMail(notice(phrase('mod.subject-act'), ...blocks), reader);
    // A mail's first line is its subject, and its last the closing mark.
    const answer = mail.trim().split('\n').slice(1, -1).join('\n').trim();
    const text = enclosures[0]?.text ?? answer;
    if (flags.json) printJson({ preview: flags.preview ?? false, text });
    else print(flags.preview ? `${text}\n\nThis is a preview. Nothing was changed.` : text);
  } catch (error) {
    const voice = voiceOf(reader);
    const reasons = reasonsIn(error).map((reason) => voice.say(reason));
    throw new RefusedError(reasons.join('\n'));
  }
}

/** What stands under a command in a mail is, here, one quoted word a line. */
function requestOf(
  typed: readonly string[],
  { reason: flagged, preview = false }: Flags,
): Omit<ModRequest, 'language'> {
  const { words: all, reason } = flagged === undefined ? partReason(typed) : { words: typed, reason: flagged };
  const [verb = '', ...words] = all;
  const request = { verb, argument: words.join(' '), text: [], reason, isTrial: preview };
  const known = modVerbOf(verb);
  if (known === 'order') return { ...request, argument: words[0] ?? '', text: numberLines(words.slice(1).join('\n')) };
  if (known === 'edit' && words.every((word) => word.includes('='))) return { ...request, argument: words.join(';') };
  if (!isProse(known)) return request;
  const [first = '', ...rest] = request.argument.split('\n');
  return { ...request, argument: first, text: numberLines(rest.join('\n')) };
}

/** As in a mail, `because` may give the reason. */
function partReason(words: readonly string[]): { words: readonly string[]; reason: string } {
  const start = words.indexOf('because');
  const reason = start > 0 ? splitModLine(words.join(' ')).reason : '';
  return { words: reason === '' ? words : words.slice(0, start), reason };
}
