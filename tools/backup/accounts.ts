import { SetupError } from '../launcher/setup-error';
import type { Connection } from './connection';

/** An account in Auth's REST form. The fields not named here pass through untouched. */
export interface StoredAccount {
  localId: string;
  passwordHash?: string;
  salt?: string;
  providerUserInfo?: { providerId: string }[];
}

/** Each project hashes passwords with a key of its own, which an import must be given. */
export interface PasswordHashing {
  algorithm: string;
  signerKey: string;
  saltSeparator: string;
  rounds: number;
  memoryCost: number;
}

type Auth = Pick<Connection, 'projectId' | 'emulated' | 'auth'>;

const PAGE_SIZE = 500;

/** What Auth sends in place of a hash to a caller who may not see it. */
const REDACTED = Buffer.from('REDACTED').toString('base64');

/** Auth derives these from the hash and the phone number. */
const IMPLIED_PROVIDERS = ['password', 'phone'];

const NOT_ALLOWED =
  'These credentials cannot read password hashes, so nobody could sign in after a restore. Grant them firebaseauth.configs.getHashConfig.';

/** Null on the emulator, whose hashes need no key. */
export async function readHashing(shop: Auth): Promise<PasswordHashing | null> {
  if (shop.emulated) return null;
  const { signIn } = await shop.auth<{ signIn?: { hashConfig?: PasswordHashing } }>(
    `admin/v2/projects/${shop.projectId}/config`,
  );
  if (!signIn?.hashConfig?.signerKey) throw new SetupError(NOT_ALLOWED);
  return signIn.hashConfig;
}

export async function* readAccounts(shop: Auth): AsyncGenerator<StoredAccount> {
  const query = new URLSearchParams({ maxResults: String(PAGE_SIZE) });
  for (;;) {
    const { users = [], nextPageToken } = await shop.auth<{
      users?: StoredAccount[];
      nextPageToken?: string;
    }>(`v1/projects/${shop.projectId}/accounts:batchGet?${query}`);
    if (users.some(({ passwordHash }) => passwordHash === REDACTED)) {
      throw new SetupError(NOT_ALLOWED);
    }
    yield* users;
    if (!nextPageToken || users.length === 0) return;
    query.set('nextPageToken', nextPageToken);
  }
}

/** A real project cannot check the emulator's hashes, nor the other way round. */
export function passwordsCarryOver(hashing: PasswordHashing | null, shop: Auth): boolean {
  return shop.emulated === (hashing === null);
}

export async function writeAccounts(
  shop: Auth,
  accounts: StoredAccount[],
  hashing: PasswordHashing | null,
): Promise<void> {
  const withPasswords = passwordsCarryOver(hashing, shop);
  const users = accounts.map(({ passwordHash, salt, providerUserInfo, ...account }) => ({
    ...account,
    ...(withPasswords && passwordHash && { passwordHash, salt }),
    providerUserInfo: providerUserInfo?.filter(
      ({ providerId }) => !IMPLIED_PROVIDERS.includes(providerId),
    ),
  }));
  const { algorithm: hashAlgorithm, ...parameters } = (withPasswords && hashing) || {
    algorithm: undefined,
  };
  const { error: [refusal] = [] } = await shop.auth<{
    error?: { index: number; message: string }[];
  }>(`v1/projects/${shop.projectId}/accounts:batchCreate`, {
    users,
    allowOverwrite: true,
    hashAlgorithm,
    ...parameters,
  });
  if (refusal) {
    throw new SetupError(
      `Auth refused account ${users[refusal.index]?.localId}: ${refusal.message}`,
    );
  }
}
