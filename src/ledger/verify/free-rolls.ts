import { findFormula, writeFormula } from '../../dice/formula.ts';
import { commitmentTo, freeRollSecret, freeRollSeed } from '../../dice/protocol.ts';
import type { Entry } from '../chain.ts';
import type { FieldsOf } from '../entries.ts';
import { checkThrows } from './difference.ts';
import { demand, type Findings } from './findings.ts';
import type { GameSecrets } from './secrets.ts';

export class FreeRolls {
  private next = 1;
  private pending: FieldsOf<'roll-commitment'> | undefined;

  constructor(
    private readonly game: string,
    private readonly secrets: GameSecrets,
    private readonly findings: Findings,
  ) {}

  follow({ type, fields }: Entry): void {
    if (type === 'roll-commitment') this.commit(fields);
    if (type === 'roll') this.roll(fields);
    if (type === 'restore') this.next = Math.max(this.next, fields.nextRoll);
    if (type === 'restore' || type === 'rekey') this.pending = undefined;
  }

  private commit({ k, commitment }: FieldsOf<'roll-commitment'>): void {
    demand(!this.pending, `free roll ${this.pending?.k} was committed and never thrown`);
    demand(k === this.next, `it commits to free roll ${k}, and the next is ${this.next}`);
    this.secrets.checkDerived(commitment, (gameSecret) => freeRollSecret(gameSecret, k));
    this.pending = { k, commitment };
    this.next = k + 1;
  }

  private roll(fields: FieldsOf<'roll'>): void {
    const { k, request, secret, seed, roll, modifier, total } = fields;
    this.secrets.demandUnspent();
    demand(this.pending?.k === k, `free roll ${k} has no commitment before it`);
    demand(commitmentTo(secret) === this.pending.commitment, 'its secret is not the one that was committed');
    const due = freeRollSeed(secret, this.game, k, request);
    demand(seed === due, 'its seed does not follow from its secret and request');
    demand(roll.kind === 'free' && roll.place === '' && roll.min === 1, 'its dice are not those of a free roll');
    // The seed covers only the request, so the dice must be those that it asked for.
    const found = findFormula(request);
    const asked = found ? writeFormula(found.formula) : 'no dice';
    const thrown = writeFormula({ count: roll.faces.length, sides: roll.sides, modifier });
    demand(thrown === asked, `it throws ${thrown}, and the request was for ${asked}`);
    this.findings.checked.dice += checkThrows([roll], seed);
    demand(roll.faces.reduce((sum, face) => sum + face, modifier) === total, 'its total is not the sum of its dice');
    this.findings.checked.freeRolls += 1;
    this.pending = undefined;
  }
}
