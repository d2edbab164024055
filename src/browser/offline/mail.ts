/** The mail that ends a turn on the offline page. */

import type { Offline } from '../protocol/board.ts';

/** Outlook and the Windows shell drop a link much longer than this. */
const LONGEST_LINK = 2000;

interface OrderMail {
  readonly body: string;
  readonly link: string;
  /** Whether the link holds the body. If not, that has to be pasted. */
  readonly isWhole: boolean;
}

/** A new mail replies to nothing, so the ticket stands in its text. `end` keeps a signature from being read. */
export function orderMail({ board, mail }: Pick<Offline, 'board' | 'mail'>, seat: string, orders: string): OrderMail {
  const lines = [
    `game ${board.game}`,
    `turn ${board.turn}`,
    mail.needsPassword ? 'password ' : `ticket ${mail.ticket}`,
    ...(board.seats.length > 1 ? [`seat ${seat}`] : []),
    ...orders.trim().split('\n'),
    'end',
  ];
  const body = lines.join('\r\n');
  const empty = `mailto:${encodeURIComponent(mail.to).replace('%40', '@')}?subject=${encodeURIComponent(`[${board.game}]`)}`;
  const whole = `${empty}&body=${encodeURIComponent(body)}`;
  const isWhole = whole.length <= LONGEST_LINK;
  return { body, link: isWhole ? whole : empty, isWhole };
}
