import { randomInt, randomUUID } from 'node:crypto';

// Test files share one shop and run side by side, so everything they create is uniquely named.

export const unique = () => randomUUID().slice(0, 8);

export const uniqueEmail = () => `t-${unique()}@example.test`;

/** For `x-forwarded-for`, so that one test's calls do not spend another's rate limit. */
export const uniqueCaller = () =>
  `2001:db8::${randomInt(0xffff).toString(16)}:${unique().slice(0, 4)}`;
