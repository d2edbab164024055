import type { EventCard } from '../hooks.ts';

/** Romania and Italy. */
export const NEUTRALS: readonly EventCard[] = ['ap16', 'ap17'].map((id) => ({ id, rule: 'A7', traits: ['wavering'] }));
