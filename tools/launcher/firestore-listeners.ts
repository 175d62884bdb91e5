export interface SentRequest {
  url: string;
  body: string | null;
}

/** The first listener of a page travels in its handshake, before the channel has an id. */
const FIRST_TARGET = 2;

async function removeTargets(posts: SentRequest[]): Promise<void> {
  const url = new URL(posts.at(-1)?.url ?? '');
  const targets = new Set([FIRST_TARGET]);
  let sent = 0;
  for (const form of posts.map(({ body }) => new URLSearchParams(body ?? ''))) {
    sent = Math.max(sent, Number(form.get('ofs')) + Number(form.get('count')));
    for (const message of form.values()) {
      const [, added, removed] = /"targetId":(\d+)|"removeTarget":(\d+)/.exec(message) ?? [];
      if (added) targets.add(Number(added));
      if (removed) targets.delete(Number(removed));
    }
  }

  const database = url.searchParams.get('database');
  const body = new URLSearchParams({ count: String(targets.size), ofs: String(sent) });
  [...targets].forEach((removeTarget, index) =>
    body.set(`req${index}___data__`, JSON.stringify({ database, removeTarget })),
  );
  url.searchParams.set('RID', String(Number(url.searchParams.get('RID')) + 1));
  await fetch(url, { method: 'POST', body });
}

/**
 * The Firestore emulator goes on running the listeners of a page that has closed, and each one slows
 * every later write. Given what a browser sent, this removes them as the page would have.
 */
export async function endListeners(requests: readonly SentRequest[]): Promise<void> {
  const byChannel = new Map<string, SentRequest[]>();
  for (const request of requests) {
    const { pathname, searchParams } = new URL(request.url);
    const channel = searchParams.get('SID');
    if (!channel || !request.body || !pathname.endsWith('/Listen/channel')) continue;
    byChannel.set(channel, [...(byChannel.get(channel) ?? []), request]);
  }
  await Promise.allSettled([...byChannel.values()].map(removeTargets));
}
