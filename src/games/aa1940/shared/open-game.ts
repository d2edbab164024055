import type { Audience, Seat } from '../../../kit/contract.ts';

interface WithStandingOrders {
  readonly standing: Readonly<Partial<Record<Seat, readonly string[]>>>;
}

/** A game whose only secrets are the standing orders, so that a view is a position without the others'. */
export abstract class OpenGame<Position extends WithStandingOrders> {
  readonly hiddenDice = [];
  readonly hasSecrets = false;

  keepsSecret(): boolean {
    return false;
  }

  standingOrders(position: Position, seat: Seat): readonly string[] {
    return position.standing[seat] ?? [];
  }

  withoutStandingOrders(position: Position): Position {
    return this.view(position, []);
  }

  view(position: Position, audience: Audience): Position {
    const own = Object.entries(position.standing).filter(([power]) => audience.includes(power));
    return { ...position, standing: Object.fromEntries(own) };
  }
}
