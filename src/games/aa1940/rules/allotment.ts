/**
 * Shares out limited places among claimants, each of which can use only some of them: factories among new ships,
 * decks among aircraft, coasts among convoy losses. An earlier claimant is shifted if that makes room for a later one.
 */
export class Allotment {
  /** The places that were all full when a claim last failed. */
  crowded: ReadonlySet<string> = new Set();
  private readonly seated = new Map<string, (readonly string[])[]>();

  constructor(private readonly capacityOf: (place: string) => number) {}

  /** Whether there is room for one more claimant in any of these places. If there is, it is taken. */
  claim(places: readonly string[]): boolean {
    const tried = new Set<string>();
    const fits = this.seat(places, tried);
    if (!fits) this.crowded = tried;
    return fits;
  }

  claimsOn(place: string): number {
    return this.seated.get(place)?.length ?? 0;
  }

  copy(): Allotment {
    const copy = new Allotment(this.capacityOf);
    for (const [place, claimants] of this.seated) copy.seated.set(place, [...claimants]);
    return copy;
  }

  private seat(places: readonly string[], tried: Set<string>): boolean {
    for (const place of places) {
      if (tried.has(place)) continue;
      tried.add(place);
      const claimants = this.seated.get(place) ?? [];
      const isFull = claimants.length >= this.capacityOf(place);
      const vacancy = isFull ? claimants.findIndex((other) => this.seat(other, tried)) : claimants.length;
      if (vacancy < 0) continue;
      claimants[vacancy] = places;
      this.seated.set(place, claimants);
      return true;
    }
    return false;
  }
}
