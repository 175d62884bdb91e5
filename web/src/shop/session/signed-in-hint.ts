// Grants nothing. It only tells a page whether to download Firebase Auth, which guests never need.
// index.html reads the same key before first paint.
export const HINT_KEY = 'signedIn';

export function maybeSignedIn(): boolean {
  try {
    return HINT_KEY in localStorage;
  } catch {
    return false;
  }
}

export function rememberSignedIn(signedIn: boolean): void {
  document.documentElement.toggleAttribute('data-signed-in', signedIn);
  try {
    if (signedIn) localStorage.setItem(HINT_KEY, '1');
    else localStorage.removeItem(HINT_KEY);
  } catch {
    // With storage blocked, Auth cannot keep the session either.
  }
}
