// Importing this file points firebase-admin and the rules test kit at the test emulators.
import { pointAtEmulators } from '../../tools/launcher/emulator-variables';
import { functionsUrlOf, PROFILES, urlOf } from '../../tools/launcher/profile';

export { BUCKET, HOST, PROJECT_ID } from '../../tools/launcher/profile';

export const TEST_PROFILE = PROFILES.test;
export const PORTS = TEST_PROFILE.ports;
export const SHOP_URL = urlOf(TEST_PROFILE, 'hosting');
export const AUTH_URL = urlOf(TEST_PROFILE, 'auth');
export const INBOX_URL = urlOf(TEST_PROFILE, 'inbox');
export const MERCADO_PAGO_URL = urlOf(TEST_PROFILE, 'mercadoPago');
export const FUNCTIONS_URL = functionsUrlOf(TEST_PROFILE);

pointAtEmulators(TEST_PROFILE);
