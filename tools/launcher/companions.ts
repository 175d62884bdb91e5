// The local stand-ins for services outside Firebase, and how the functions find them.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startInbox } from '../inbox/inbox';
import { startSimulator } from '../mercado-pago/simulator';
import { functionsUrlOf, HOST, urlOf, type Profile } from './profile';

interface Companion {
  stop: () => Promise<void>;
}

/** None may be empty: the emulator would ask Google's Secret Manager for the value. */
const LOCAL_SECRETS = {
  MERCADO_PAGO_ACCESS_TOKEN: 'local-access-token',
  MERCADO_PAGO_WEBHOOK_SECRET: 'local-webhook-secret',
};

function settingsFiles(profile: Profile): Record<string, Record<string, string>> {
  return {
    '.env.local': {
      SITE_URL: urlOf(profile, 'hosting'),
      MERCADO_PAGO_API_URL: urlOf(profile, 'mercadoPago'),
      MERCADO_PAGO_WEBHOOK_URL: `${functionsUrlOf(profile)}/mercadoPagoWebhook`,
    },
    '.secret.local': { ...LOCAL_SECRETS, SMTP_URL: `smtp://${HOST}:${profile.ports.smtp}` },
  };
}

/** Gives functions code that this process imports the settings it has on the emulator. */
export function adoptFunctionsSettings(profile: Profile): void {
  Object.assign(process.env, ...Object.values(settingsFiles(profile)));
}

export async function writeFunctionsSettings(profile: Profile): Promise<void> {
  for (const [name, values] of Object.entries(settingsFiles(profile))) {
    const lines = Object.entries(values).map(([key, value]) => `${key}=${value}\n`);
    await writeFile(join(profile.folder, 'functions', name), lines.join(''));
  }
}

/** Yields each companion as it starts, so that the caller can stop it if a later one fails. */
export async function* startCompanions(
  { folder, ports }: Profile,
  keepData: boolean,
): AsyncGenerator<Companion> {
  yield startInbox({ smtpPort: ports.smtp, webPort: ports.inbox });
  yield startSimulator({
    port: ports.mercadoPago,
    accessToken: LOCAL_SECRETS.MERCADO_PAGO_ACCESS_TOKEN,
    webhookSecret: LOCAL_SECRETS.MERCADO_PAGO_WEBHOOK_SECRET,
    stateFile: keepData ? join(folder, 'mercado-pago.json') : undefined,
  });
}
