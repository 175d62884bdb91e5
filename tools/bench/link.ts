import { setTimeout as delay } from 'node:timers/promises';

export const ROUND_TRIP = 150;
const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const PACKET = 1460;

/** One phone's downlink. Replies in flight take turns, a packet each, as TCP streams roughly do. */
export class Link {
  private freeAt = 0;

  async *packetsOf(bytes: Buffer): AsyncGenerator<Buffer> {
    for (let start = 0; start < bytes.length; start += PACKET) {
      const packet = bytes.subarray(start, start + PACKET);
      // A timer fires a little late; counting from when the link fell free keeps the rate true.
      const continues = start > 0 || this.freeAt > performance.now();
      this.freeAt = (continues ? this.freeAt : performance.now()) + packet.length / BYTES_PER_MS;
      await delay(Math.max(0, this.freeAt - performance.now()));
      yield packet;
    }
  }
}
