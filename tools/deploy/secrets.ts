import { UNSET_SECRET } from '@domain/secrets';
import { SetupError } from '../launcher/setup-error';
import type { FirebaseCli } from './firebase-cli';
import { consolePage } from './project';

/** Every secret that the functions declare, and what the shop lacks without it. */
export const SECRETS = {
  MERCADO_PAGO_ACCESS_TOKEN: 'checkout does not offer Mercado Pago',
  MERCADO_PAGO_WEBHOOK_SECRET: 'checkout does not offer Mercado Pago',
  SMTP_URL: 'no mail leaves, so nobody can reset a password',
};

/** Only a plain "not found" counts: after any other failure, a real secret could be overwritten. */
async function exists(cli: FirebaseCli, name: string): Promise<boolean> {
  try {
    return (
      (await cli.ask<{ secrets: unknown[] }>(['functions:secrets:get', name])).secrets.length > 0
    );
  } catch (error) {
    const { message } = error as Error;
    if (/HTTP Error: 404\b/.test(message)) return false;
    if (!/Blaze|billing/i.test(message)) throw error;
    throw new SetupError(
      `Cloud Functions need the Blaze plan: choose it at ${consolePage(cli.projectId, 'usage/details')}`,
    );
  }
}

async function valueOf(cli: FirebaseCli, name: string): Promise<string> {
  if (!(await exists(cli, name))) {
    await cli.ask(['functions:secrets:set', name, '--data-file', '-'], UNSET_SECRET);
    return UNSET_SECRET;
  }
  const { ok, text } = await cli.output(['functions:secrets:access', name]);
  // Notices of the CLI come first.
  if (ok) return text.trim().split('\n').at(-1) ?? '';
  throw new SetupError(
    `The latest version of ${name} cannot be read: run "${cli.line(`functions:secrets:set ${name}`)}".`,
  );
}

/** Stores the placeholder for each missing secret. Returns a warning for each that is not set. */
export async function ensureSecrets(cli: FirebaseCli): Promise<string[]> {
  const warnings: string[] = [];
  for (const [name, effect] of Object.entries(SECRETS)) {
    const value = await valueOf(cli, name);
    const fix = `"${cli.line(`functions:secrets:set ${name}`)}"`;
    if (value === UNSET_SECRET) {
      warnings.push(`${name} is not set: ${effect}. Run ${fix} and deploy again.`);
    } else if (name === 'SMTP_URL' && !(/^smtps?:\/\//.test(value) && URL.canParse(value))) {
      throw new SetupError(`${name} must be like smtps://user:password@host: run ${fix}.`);
    }
  }
  return warnings;
}
