/**
 * Best play between two perfect memories where each picture appears twice, after Zwick and
 * Paterson, "The memory game" (1993), but with no passing: every attempt starts on an unknown card.
 *
 * A state is the `pairs` left and the number of them of which one card is `known`.
 */

const leads = new Map<string, number>();

/** The lead in pairs that the player to move can expect from here. */
export function expectedLead(pairs: number, known: number): number {
  if (known >= pairs) return pairs;
  const key = `${pairs} ${known}`;
  let lead = leads.get(key);
  if (lead === undefined) {
    const matching = known / (2 * pairs - known);
    const afterNew = Math.max(leadByKnownCard(pairs, known), leadByUnknownCard(pairs, known));
    const afterMatch = leadByTaking(pairs, known) * (declinesPair(pairs, known) ? -1 : 1);
    lead = matching * afterMatch + (1 - matching) * afterNew;
    leads.set(key, lead);
  }
  return lead;
}

/** After a first card that matches nothing known, whether to give nothing more away. */
export function turnsKnownCard(pairs: number, known: number): boolean {
  return leadByKnownCard(pairs, known) > leadByUnknownCard(pairs, known);
}

/** After a first card whose match is known, whether that pair and the next move are best left. */
export function declinesPair(pairs: number, known: number): boolean {
  return known > 1 && leadByTaking(pairs, known) < 0;
}

function leadByTaking(pairs: number, known: number): number {
  return known > 0 ? 1 + expectedLead(pairs - 1, known - 1) : 0;
}

function leadByKnownCard(pairs: number, known: number): number {
  return known > 0 ? -expectedLead(pairs, known + 1) : -Infinity;
}

/** One card is the match, `known` hand the other player a pair, and the rest are new. */
function leadByUnknownCard(pairs: number, known: number): number {
  const unknown = 2 * pairs - known - 1;
  const fresh = unknown - 1 - known;
  const pairAndOn = 1 + expectedLead(pairs - 1, known);
  return ((1 - known) * pairAndOn - fresh * expectedLead(pairs, known + 2)) / unknown;
}
