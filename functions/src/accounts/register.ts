import type { UserRecord } from 'firebase-admin/auth';
import { HttpsError } from 'firebase-functions/https';
import { newAccount } from '../domain/accounts/new-account';
import type { InputOf, ResultOf } from '../domain/callables';
import { refuse } from '../domain/result';
import type { Tier } from '../domain/tiers';
import type { Caller } from '../platform/access';
import { auth, isAuthError } from '../platform/auth';
import { db, read, users } from '../platform/db';
import { readSettings } from '../settings/read-settings';

async function createAccountOnce(user: UserRecord, profile: Tier): Promise<void> {
  const ref = users.doc(user.uid);
  await db.runTransaction(async (tx) => {
    const [existing, { approveAccounts }] = await Promise.all([read(tx, ref), readSettings(tx)]);
    if (existing) return;
    const account = newAccount({
      id: user.uid,
      name: user.displayName?.slice(0, 100) ?? '',
      email: user.email ?? '',
      profile: approveAccounts ? null : profile,
      createdAt: Date.now(),
    });
    tx.create(ref, { ...account, requestedProfile: approveAccounts ? profile : null });
  });
}

/** Asks Auth, because a deleted user's token still verifies and must not bring the account back. */
async function signedInUser(uid: string): Promise<UserRecord> {
  const [user] = (await auth.getUsers([{ uid }])).users;
  if (!user?.email || user.disabled)
    throw new HttpsError('unauthenticated', 'No estás autenticado.');
  return user;
}

export async function registerCustomer(
  { email, password, profile }: InputOf<'register'>,
  caller: Caller<'public'>,
): Promise<ResultOf<'register'>> {
  if (caller && !email && !password) {
    await createAccountOnce(await signedInUser(caller.uid), profile);
    return { ok: true };
  }
  if (!email || !password) {
    return refuse('missing-credentials', 'Por favor, completa todos los campos.');
  }
  try {
    await createAccountOnce(await auth.createUser({ email, password }), profile);
    return { ok: true };
  } catch (error) {
    if (!isAuthError(error, 'auth/email-already-exists')) throw error;
    const message = 'Ya existe una cuenta con ese correo. Inicia sesión o recupera tu contraseña.';
    return refuse('email-taken', message);
  }
}
