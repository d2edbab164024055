/** The page's own words. Each is the key `board-WORD` of the web catalogue, and the server words them all. */

export const MAP_WORDS = [
  'map',
  'map-keys',
  'zoom-in',
  'zoom-out',
  'go-to',
  'whole',
  'views',
  'spaces',
  'legend',
  'close',
  'empty',
] as const;

export const WORDS = [
  ...MAP_WORDS,
  ...([
    'loading',
    'needs-script',
    'unreachable',
    'seat',
    'menu',
    'resize',
    'play',
    'orders',
    'report',
    'read-report',
  ] as const),
  ...([
    'tap-hint',
    'stacks',
    'tap-place',
    'no-way',
    'all',
    'none',
    'more',
    'fewer',
    'price',
    'left',
    'back',
    'done',
  ] as const),
  ...(['undo', 'remove', 'text', 'text-hint', 'help', 'unchecked', 'old-draft', 'restore', 'discard'] as const),
  ...(['review', 'send', 'send-changes', 'sending', 'sent', 'sent-note', 'not-taken', 'withdraw'] as const),
  ...(['withdraw-all', 'message', 'message-hint', 'send-message'] as const),
  ...(['mend-first', 'doubts', 'held', 'confirm', 'password', 'open', 'outdated', 'new-link'] as const),
  ...(['mail', 'mail-check', 'mail-long', 'mail-password', 'copy', 'copied'] as const),
] as const;

export type MapWords = Readonly<Record<(typeof MAP_WORDS)[number], string>>;
export type Words = Readonly<Record<(typeof WORDS)[number], string>>;
