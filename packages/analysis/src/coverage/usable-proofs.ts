// Which proofs speak for a scope. A wider one does only if its cards tell which of them belong.
import type { Known, PricedListPage, Proof } from './facts.ts';
import { perScope, type RoomQuery, testOfQuery } from './known-rooms.ts';
import { isScopeWithin, type Scope } from './scope.ts';

export class UsableProofs {
  private readonly canBeNarrowed = new WeakMap<Proof, boolean>();
  private readonly testFor = perScope((scope) => testOfQuery(this.query, scope));
  private readonly coverers = perScope((inner) => perScope((outer) => isScopeWithin(inner, outer)));

  constructor(
    private readonly query: RoomQuery,
    private readonly trustsCount: boolean,
  ) {}

  /** Those of the query's rents, newest first. */
  among(known: Known): Proof[] {
    const { rents } = this.query;
    const pages = new Map(known.pages.map((page) => [page.id, page]));
    return known.proofs
      .filter((proof) => proof.rents.min <= rents.max && proof.rents.max >= rents.min)
      .filter((proof) => this.trustsCount || !proof.trustsCount)
      .filter((proof) => this.tellsEveryCard(proof, pages))
      .sort((a, b) => b.at - a.at);
  }

  of(scope: Scope, proofs: readonly Proof[]): Proof[] {
    const covers = this.coverers(scope);
    return proofs.filter((proof) => covers(proof.scope));
  }

  /** A proof whose pages are not all at hand would pass missing cards off as no results. */
  private tellsEveryCard(proof: Proof, pages: ReadonlyMap<string, PricedListPage>): boolean {
    const isTold = (page: PricedListPage | undefined): boolean => {
      const belongs = page && this.testFor(page.scope);
      const wanted = page?.cards.filter(({ kind }) => this.query.kinds.includes(kind)) ?? [];
      return belongs !== undefined && wanted.every((card) => belongs(card) !== undefined);
    };
    const answer =
      this.canBeNarrowed.get(proof) ?? proof.pageIds.every((id) => isTold(pages.get(id)));
    this.canBeNarrowed.set(proof, answer);
    return answer;
  }
}
