/**
 * The Firestore emulator goes on running the listeners of a page that has closed, which slows every
 * later write. Given the addresses that a browser asked for, this ends their live channels.
 */
export async function closeChannels(requested: readonly string[]): Promise<void> {
  const channels = requested
    .map((address) => new URL(address))
    .filter(
      ({ pathname, searchParams }) => pathname.endsWith('/channel') && searchParams.has('SID'),
    )
    .map(
      ({ origin, pathname, searchParams }) =>
        `${origin}${pathname}?VER=8&TYPE=terminate&SID=${encodeURIComponent(searchParams.get('SID') ?? '')}`,
    );
  await Promise.allSettled([...new Set(channels)].map((channel) => fetch(channel)));
}
