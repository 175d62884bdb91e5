import { configureGlobal } from 'fast-check';

// Every run tries the same cases, so a failure repeats. PROPERTY_SEED explores others.
configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1816) });
