/** Whether the mailbox's own provider vouches for the sender's domain (RFC 8601). */

import { UNNAMED_HOST } from '../providers.ts';

/** Anyone can write this header, so only the top one counts, and only from the host that the settings name. */
export function passesDmarc(topHeader: string | undefined, trustedHost: string | undefined, from: string): boolean {
  if (topHeader === undefined || trustedHost === undefined || from === '') return false;
  const clauses = withoutComments(topHeader.toLowerCase())
    .split(';')
    .map((clause) => clause.replace(/\s+/g, ' ').replace(/ ?= ?/g, '=').trim().split(' '));
  if (!isFromHost(clauses[0]?.[0] ?? '', trustedHost)) return false;
  const domain = from.slice(from.indexOf('@') + 1);
  const verdicts = clauses.filter(([method]) => method?.startsWith('dmarc='));
  return (
    verdicts.length > 0 &&
    verdicts.every((words) => words[0] === 'dmarc=pass' && words.includes(`header.from=${domain}`))
  );
}

function isFromHost(firstWord: string, trustedHost: string): boolean {
  if (trustedHost === UNNAMED_HOST) return firstWord.startsWith('spf=');
  if (firstWord.includes('=')) return false;
  return trustedHost.startsWith('*.') ? firstWord.endsWith(trustedHost.slice(1)) : firstWord === trustedHost;
}

/** Comments and quoted strings repeat what the sender wrote, and so could smuggle in a clause. */
function withoutComments(header: string): string {
  let kept = '';
  let depth = 0;
  let quoted = false;
  for (const character of header.replace(/\\./g, '_')) {
    if (character === '"' && depth === 0) quoted = !quoted;
    else if (quoted) kept += /[\w.-]/.test(character) ? character : '_';
    else if (character === '(') depth += 1;
    else if (character === ')') depth = Math.max(0, depth - 1);
    else if (depth === 0) kept += character;
  }
  return kept;
}
