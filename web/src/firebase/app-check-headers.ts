// reCAPTCHA needs a document, so a worker gets its token from a page of the shop.

const CHANNEL = 'app-check';
const PATIENCE = 10_000;

type Message = { token: string | null } | 'wanted';

/** Null when there is none to be had, which leaves the verdict to the server. */
function tokenInPage(): Promise<string | null> {
  return import('./app').then(({ appCheckToken }) => appCheckToken()).catch(() => null);
}

function tokenFromPage(): Promise<string | null> {
  const channel = new BroadcastChannel(CHANNEL);
  return new Promise<string | null>((resolve) => {
    channel.addEventListener('message', ({ data }: MessageEvent<Message>) => {
      if (data !== 'wanted') resolve(data.token);
    });
    setTimeout(resolve, PATIENCE, null);
    channel.postMessage('wanted' satisfies Message);
  }).finally(() => channel.close());
}

function answerWorkers(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener('message', ({ data }: MessageEvent<Message>) => {
    if (data !== 'wanted') return;
    void tokenInPage().then((token) => channel.postMessage({ token } satisfies Message));
  });
}

if (__APP_CHECK_SITE_KEY__ && 'document' in globalThis) answerWorkers();

/** What a request made without the SDK must carry. Nothing while App Check is off. */
export async function appCheckHeaders(): Promise<Record<string, string>> {
  if (!__APP_CHECK_SITE_KEY__) return {};
  const token = await ('document' in globalThis ? tokenInPage() : tokenFromPage());
  return token ? { 'X-Firebase-AppCheck': token } : {};
}
