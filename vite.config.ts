import { targetOf } from './tools/build/target';
import { webConfig } from './tools/build/web-config';
import { PROFILES } from './tools/launcher/profile';

// What `npm run dev` serves. Builds use the same configuration, each with its own target.
export default webConfig(targetOf(PROFILES.demo));
