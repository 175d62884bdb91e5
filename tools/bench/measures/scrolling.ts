import { SMALL_SHOP, type Bench, type Figure } from '../figures';
import { visitOnce, withPhone, type Phone } from '../phone';

// The grid draws a screen and a margin on each side, so steps of this size skip no card.
const SCROLL_TO_THE_END = `(async () => {
  const seen = new Set();
  const frame = () => new Promise(requestAnimationFrame);
  for (let top = 0; top < document.documentElement.scrollHeight; top += 1600) {
    scrollTo(0, top);
    await frame();
    do await frame(); while (document.querySelector('main li > div'));
    for (const card of document.querySelectorAll('main article')) seen.add(card.ariaLabel);
  }
  return seen.size;
})()`;

/** DevTools reaches a worker only by a message passed through its page. */
async function workerHeap({ devTools }: Phone): Promise<number> {
  const { targetInfos } = await devTools.send('Target.getTargets');
  const { targetId = '' } = targetInfos.find(({ type }) => type === 'worker') ?? {};
  const { sessionId } = await devTools.send('Target.attachToTarget', { targetId, flatten: false });
  let lastId = 0;
  async function ask(method: string): Promise<{ usedSize: number }> {
    const id = ++lastId;
    // The worker's own events arrive the same way, with no id.
    const reply = new Promise<{ usedSize: number }>((resolve) => {
      devTools.on('Target.receivedMessageFromTarget', ({ message }) => {
        const received = JSON.parse(message) as { id?: number; result: { usedSize: number } };
        if (received.id === id) resolve(received.result);
      });
    });
    const message = JSON.stringify({ id, method });
    await devTools.send('Target.sendMessageToTarget', { sessionId, message });
    return reply;
  }
  await ask('HeapProfiler.collectGarbage');
  return (await ask('Runtime.getHeapUsage')).usedSize;
}

/** Once, and unthrottled: speed does not change what is kept, and 30,000 cards are a long way. */
export function scrolling({ browser, products }: Bench): Promise<Figure[]> {
  return withPhone(browser, async (phone) => {
    const { page, devTools } = phone;
    await visitOnce(phone, 'forrajeria', '/shop?view=all');
    await phone.throttle(false);
    const seen = await page.evaluate<number>(SCROLL_TO_THE_END);
    await phone.quiet();
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devTools.send('Runtime.getHeapUsage');
    const heap = (usedSize + (await workerHeap(phone))) / 1e6;
    const target = products > SMALL_SHOP ? 150 : 60;
    return [
      {
        name: 'Heap after scrolling everything, page and worker',
        value: heap,
        unit: 'MB',
        target,
        detail: `${seen} cards drawn`,
      },
      {
        name: 'Layout shift while scrolling',
        value: (await phone.probe()).layoutShift,
        unit: '',
        target: 0.02,
      },
    ];
  });
}
