import { commitmentTo } from '../../dice/protocol.ts';
import type { Entry } from '../chain.ts';
import { entriesOf } from '../record.ts';
import { demand, type Findings } from './findings.ts';

/** Follows which game secret is in use, entry by entry. */
export class GameSecrets {
  private readonly revealed: ReadonlyMap<string, string>;
  private readonly hashes: string[] = [];
  private isSpent = false;

  constructor(
    ledger: readonly Entry[],
    private readonly findings: Findings,
  ) {
    const secrets = entriesOf(ledger, 'ended').flatMap(({ fields }) => fields.gameSecrets);
    this.revealed = new Map(secrets.map((secret) => [commitmentTo(secret), secret]));
  }

  /** The secret in use, if a later entry reveals it. */
  get current(): string | undefined {
    return this.revealed.get(this.hashes.at(-1) ?? '');
  }

  follow({ type, fields }: Entry): void {
    if (type === 'created' || type === 'rekey') {
      demand(!this.hashes.includes(fields.gameSecretHash), 'its game secret has been used before');
      this.hashes.push(fields.gameSecretHash);
      this.isSpent = false;
    }
    if (type === 'ended') {
      const shown = fields.gameSecrets.map(commitmentTo);
      demand(shown.join() === this.hashes.join(), 'the game secret that it reveals is not the one that was committed');
      this.isSpent = true;
    }
  }

  /** This waits until the game secret is revealed. */
  checkDerived(commitment: string, secretFrom: (gameSecret: string) => string): void {
    if (!this.current) return;
    demand(commitmentTo(secretFrom(this.current)) === commitment, 'it does not derive from the game secret');
    this.findings.checked.derivedSecrets += 1;
  }

  demandUnspent(): void {
    demand(!this.isSpent, 'it comes after the game secret was revealed, so anyone could foresee its dice');
  }
}
