import { TIERS, type Tier } from '@domain/tiers';

// Grants nothing. It only tells a page whether to download Firebase Auth, which guests never need,
// and which prices to start asking for. index.html reads the same key before first paint.
export const HINT_KEY = 'signedIn';

function readHint(): string | null {
  try {
    return localStorage.getItem(HINT_KEY);
  } catch {
    return null;
  }
}

export function maybeSignedIn(): boolean {
  return readHint() !== null;
}

export function lastTier(): Tier | undefined {
  const hint = readHint();
  return TIERS.find((tier) => tier === hint);
}

export function rememberSignedIn(signedIn: boolean, tier: Tier | null = null): void {
  document.documentElement.toggleAttribute('data-signed-in', signedIn);
  try {
    if (signedIn) localStorage.setItem(HINT_KEY, tier ?? '1');
    else localStorage.removeItem(HINT_KEY);
  } catch {
    // With storage blocked, Auth cannot keep the session either.
  }
}
