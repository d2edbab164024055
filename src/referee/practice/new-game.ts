import type { Language } from '../../base/phrase.ts';
import type { Seat } from '../../kit/contract.ts';
import { loadRules } from '../../rule-sets/registry.ts';
import { createGame } from '../create.ts';
import { planGame } from '../game-file.ts';
import type { Office } from '../office.ts';

/** Starts a game with no deadline, one seat against bots. Gives the player's address, which is new. */
export function startPracticeGame(office: Office, rules: string, seat: Seat, language: Language): string {
  let number = 2;
  while (office.store.games.exists(`practice-${number}`)) number += 1;
  const email = `${seat}.${number}@example.org`;
  const file = {
    id: `practice-${number}`,
    rules,
    language,
    moderator: { email: 'gm@example.org' },
    players: [{ email, seats: [seat] }],
    bots: loadRules(rules).seats.filter((other) => other !== seat),
    deadline: 'none',
    public: true,
  };
  createGame(office, planGame(file, 'the practice game'));
  return email;
}
